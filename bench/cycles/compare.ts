/** The CPU fallback against Blender Cycles, on the same cores, with no denoiser. */
import type { Device } from "../../src/compute/device.ts";
import { rgbOf } from "../../src/render/film-data.ts";
import { buildScene, destroyScene } from "../../src/render/scene.ts";
import { Tracer } from "../../src/render/tracer.ts";
import { type Figure, freshFilm, inRounds, type Settings, timedRender, traceTo } from "../measure.ts";
import { race } from "../race.ts";
import { referenceScene } from "../scenes.ts";
import { renderWithCycles } from "./run.ts";

const SIZE = { width: 256, height: 192 };
const SCENES = ["glow", "daylight", "embers", "glass", "room"];
const SAMPLES = 128;
/** Of the picture that errors are taken relative to. */
const TRUTH_SAMPLES = 512;

export async function benchCycles(device: Device, { rounds }: Settings): Promise<Figure[]> {
  const tracer = new Tracer(device);
  const figures: Figure[] = [];
  for (const name of SCENES) {
    const recipe = referenceScene(name);
    const shot = { recipe, scene: await buildScene(device, recipe) };
    const truth = rgbOf(await (await traceTo(TRUTH_SAMPLES, tracer, shot, freshFilm(device, SIZE))).read());
    const render = (samples: number) => timedRender(device, tracer, shot, SIZE, { samples });
    const round = () =>
      race({ name, truth, tolerance: 0.015 }, renderWithCycles(recipe, SIZE, [SAMPLES, SAMPLES]), SAMPLES, render);
    figures.push(...(await inRounds(rounds, round)));
    destroyScene(shot.scene);
  }
  return figures;
}
