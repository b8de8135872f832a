/** The CPU fallback against Blender Cycles, on the same cores. */
import type { Device } from "../../src/compute/device.ts";
import { buildScene, destroyScene } from "../../src/render/scene.ts";
import { Tracer } from "../../src/render/tracer.ts";
import { type Figure, inRounds, type Settings, timedRender } from "../measure.ts";
import { referenceScene } from "../scenes.ts";
import { renderWithCycles } from "./run.ts";

const SIZE = { width: 256, height: 192 };
const SCENES = ["glow", "daylight", "embers", "glass", "room"];
const CYCLES_SAMPLES = 128;

const sum = (values: Float32Array) => values.reduce((total, value) => total + value, 0);

export async function benchCycles(device: Device, { rounds, seconds }: Settings): Promise<Figure[]> {
  const tracer = new Tracer(device);
  const figures: Figure[] = [];
  for (const name of SCENES) {
    const recipe = referenceScene(name);
    const scene = buildScene(device, recipe);
    const round = async () => {
      const theirs = renderWithCycles(recipe, SIZE, [CYCLES_SAMPLES])[0]!;
      const ours = await timedRender(device, tracer, { recipe, scene }, SIZE, { seconds });
      if (
        Math.abs(sum(ours.radiance) / ours.radiance.length / (sum(theirs.radiance) / theirs.radiance.length) - 1) >
        0.015
      )
        throw new Error(`Cycles drew another picture of ${name}.`);
      return {
        [`${name}, samples a second over Cycles|x`]: ours.samples / ours.seconds / (theirs.samples / theirs.seconds),
      };
    };
    figures.push(...(await inRounds(rounds, round)));
    destroyScene(scene);
  }
  return figures;
}
