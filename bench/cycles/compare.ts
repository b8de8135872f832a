/**
 * The CPU fallback against Blender Cycles, on the same cores, with no denoiser.
 * A renderer's error is half the relative MSE between two independent renders of its own, which is its error against
 * its own converged picture. So Cycles is not charged for its faceted spheres.
 */
import type { Device } from "../../src/compute/device.ts";
import { rgbOf } from "../../src/render/film-data.ts";
import { buildScene, destroyScene } from "../../src/render/scene.ts";
import { Tracer } from "../../src/render/tracer.ts";
import {
  type Figure,
  freshFilm,
  inRounds,
  meanOf,
  relativeMse,
  type Settings,
  timedRender,
  traceTo,
} from "../measure.ts";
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
    const judge = ([a, b]: { seconds: number; radiance: Float32Array }[]) => ({
      seconds: (a!.seconds + b!.seconds) / 2,
      error: relativeMse(a!.radiance, b!.radiance, truth) / 2,
      brightness: meanOf(a!.radiance),
    });
    const render = (samples: number) => timedRender(device, tracer, shot, SIZE, { samples });
    const kerfAt = async (samples: number) => judge([await render(samples), await render(samples)]);

    const round = async () => {
      const cycles = judge(renderWithCycles(recipe, SIZE, [SAMPLES, SAMPLES]));
      const same = await kerfAt(SAMPLES);
      if (Math.abs(same.brightness / cycles.brightness - 1) > 0.015)
        throw new Error(`Cycles drew another picture of ${name}.`);
      // Doubles or halves the samples until Cycles' error lies between two renders, and interpolates in logarithms.
      const factor = same.error > cycles.error ? 2 : 0.5;
      let [near, far] = [same, await kerfAt(SAMPLES * factor)];
      for (let samples = SAMPLES * factor; far.error > cycles.error === same.error > cycles.error && samples > 1;) {
        [near, far] = [far, await kerfAt((samples *= factor))];
      }
      const seconds =
        near.seconds *
        (far.seconds / near.seconds) ** (Math.log(cycles.error / near.error) / Math.log(far.error / near.error));
      return {
        [`${name}: samples a second, over Cycles'|x`]: cycles.seconds / same.seconds,
        [`${name}: sooner to the same error|x`]: cycles.seconds / seconds,
      };
    };
    figures.push(...(await inRounds(rounds, round)));
    destroyScene(shot.scene);
  }
  return figures;
}
