import { TILE_RAYS, Tally } from "../../shaders/lab/tally.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import { clamp } from "../recipe/numbers.ts";

const word = wordsOf(Tally);

/** The scale is the same for every scene and variant, so that maps can be compared. Each step doubles the tests. */
export const HEAT_SCALE = [
  { tests: 2, color: [10, 9, 28] },
  { tests: 4, color: [36, 26, 92] },
  { tests: 8, color: [41, 78, 158] },
  { tests: 16, color: [28, 140, 160] },
  { tests: 32, color: [96, 190, 112] },
  { tests: 64, color: [240, 214, 74] },
  { tests: 128, color: [246, 138, 52] },
  { tests: 256, color: [222, 54, 66] },
  { tests: 512, color: [255, 236, 240] },
];

/** Colours a survey by the box tests of each pixel's camera ray, bounce and shadow ray together. */
export function heatMapOf(tallies: ArrayBuffer): { pixels: Uint8ClampedArray<ArrayBuffer>; meanTests: number } {
  const words = new Uint32Array(tallies);
  const count = words.length / word.stride;
  const pixels = new Uint8ClampedArray(4 * count).fill(255);
  let sum = 0;
  for (let pixel = 0; pixel < count; pixel++) {
    const tests = words[pixel * word.stride + word.boxTests]! / TILE_RAYS;
    const place = clamp(Math.log2(tests / HEAT_SCALE[0]!.tests), 0, HEAT_SCALE.length - 1.001);
    const [low, high] = [HEAT_SCALE[Math.floor(place)]!.color, HEAT_SCALE[Math.floor(place) + 1]!.color];
    for (let i = 0; i < 3; i++) pixels[4 * pixel + i] = low[i]! + (place % 1) * (high[i]! - low[i]!);
    sum += tests;
  }
  return { pixels, meanTests: sum / count };
}
