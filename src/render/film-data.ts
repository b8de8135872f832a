/** Reads and combines a film's pixels on the host. `transport/pixel.wgsl` gives their layout. */
import { wordsOf } from "../../shaders/struct.ts";
import { Pixel, SETTLED } from "../../shaders/transport/pixel.wgsl";

const word = wordsOf(Pixel);

/** What Blender gives the sky. */
const NO_DEPTH = 1e10;
/** Whole numbers up to this are exact as floats. */
const MOST_ID = 2 ** 24 - 1;

/** One number for each pixel. `at` is the pixel's first word, and `share` is one over its samples. */
export type Channel = (floats: Float32Array, words: Uint32Array, at: number, share: number) => number;

const meanOf =
  (offset: number): Channel =>
  (floats, _, at, share) =>
    floats[at + offset]! * share;

const radianceOf =
  (color: number): Channel =>
  (floats, _, at, share) =>
    (floats[at + word.emitted + color]! + floats[at + word.scattered + color]!) * share;

/** Linear, and multiplied by alpha. */
export const RADIANCE = { R: radianceOf(0), G: radianceOf(1), B: radianceOf(2) };

export const ALPHA: Record<string, Channel> = { A: (floats, _, at, share) => 1 - floats[at + word.clear]! * share };

/** By the names that compositors know. */
export const PASSES: Record<string, Channel> = {
  Z: (floats, _, at) => (floats[at + word.nearness] ? 1 / floats[at + word.nearness]! : NO_DEPTH),
  "id.X": (_, words, at) => words[at + word.shape]! && ((words[at + word.shape]! - 1) % MOST_ID) + 1,
  ...Object.fromEntries([..."XYZ"].map((name, axis) => [`normal.${name}`, meanOf(word.plane + axis)])),
  ...Object.fromEntries([..."RGB"].map((name, color) => [`albedo.${name}`, meanOf(word.albedo + color)])),
};

/**
 * Writes a channel of `count` pixels from `first` on, to every `step`th place of a list.
 * @param skipped How many samples the pixels count that they do not hold.
 */
export function readChannel(
  pixels: ArrayBuffer,
  channel: Channel,
  { first, count, skipped = 0 }: { first: number; count: number; skipped?: number },
  into: Float32Array,
  step = 1,
): void {
  const [floats, words] = [new Float32Array(pixels), new Uint32Array(pixels)];
  for (let index = 0, at = first * word.stride; index < count; index++, at += word.stride)
    into[index * step] = channel(floats, words, at, 1 / Math.max((words[at + word.samples]! & ~SETTLED) - skipped, 1));
}

/** Linear RGB, top row first. */
export function rgbOf(pixels: ArrayBuffer): Float32Array<ArrayBuffer> {
  const count = pixels.byteLength / Pixel.bytes;
  const rgb = new Float32Array(3 * count);
  Object.values(RADIANCE).forEach((channel, color) =>
    readChannel(pixels, channel, { first: 0, count }, rgb.subarray(color), 3),
  );
  return rgb;
}

export function countsOf(pixels: ArrayBuffer): { rays: number; boxTests: number } {
  const [words, counts] = [new Uint32Array(pixels), { rays: 0, boxTests: 0 }];
  for (let at = 0; at < words.length; at += word.stride) {
    counts.rays += words[at + word.rays]!;
    counts.boxTests += words[at + word.boxTests]!;
  }
  return counts;
}

const SUMS = [
  ...[word.emitted, word.scattered, word.albedo].flatMap((start) => [start, start + 1, start + 2]),
  ...[0, 1, 2, 3].map((part) => word.plane + part),
  word.clear,
  word.squares,
];

/** Adds to some pixels those that hold their next samples, as if they had all been traced in one run. */
export function addLaterSamples(pixels: ArrayBuffer, later: ArrayBuffer): void {
  const [floats, words] = [new Float32Array(pixels), new Uint32Array(pixels)];
  const [moreFloats, moreWords] = [new Float32Array(later), new Uint32Array(later)];
  for (let at = 0; at < words.length; at += word.stride) {
    // How many powers of two the later samples pass: each is a milestone, to which the earlier light must be added.
    const passed = Math.clz32(words[at + word.samples]!) - Math.clz32(moreWords[at + word.samples]!);
    const [scattered, milestones] = [at + word.scattered, at + word.milestones];
    const earlier = (floats[scattered]! + floats[scattered + 1]! + floats[scattered + 2]!) / 3;
    if (passed > 0) {
      floats[milestones + 1] = passed > 1 ? earlier + moreFloats[milestones + 1]! : floats[milestones]!;
      floats[milestones] = earlier + moreFloats[milestones]!;
    }
    for (const sum of SUMS) floats[at + sum]! += moreFloats[at + sum]!;
    floats[at + word.nearness] = Math.max(floats[at + word.nearness]!, moreFloats[at + word.nearness]!);
    words[at + word.shape] ||= moreWords[at + word.shape]!;
    words[at + word.samples] = moreWords[at + word.samples]!;
  }
}
