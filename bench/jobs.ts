/** Whole jobs, from the recipe to the last byte of the file, and how busy they keep the cores. */
import { availableParallelism } from "node:os";
import type { Device } from "../src/compute/device.ts";
import type { Commission } from "../src/jobs/commission.ts";
import { fileOf } from "../src/jobs/fulfil.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { openingPreset } from "../src/recipe/presets/index.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";

const SAMPLES = 16;
const seeds = Array.from({ length: 100 }, (_, seed) => String(seed));

const JOBS: [name: string, megapixels: number, Commission][] = [
  [
    "Edition of 100 at 400 x 300",
    12,
    { kind: "edition", seeds, site: "", order: { format: "png", size: { width: 400, height: 300 } } },
  ],
  ["Print of 4000 x 3000", 12, { kind: "print", order: { format: "png", size: { width: 4000, height: 3000 } } }],
];

export function benchJobs(device: Device, { rounds }: Settings): Promise<Figure[]> {
  const recipe = parseRecipe({ ...openingPreset, render: { samples: SAMPLES } });
  return inRounds(rounds, async () => {
    const figures: Record<string, number> = {};
    for (const [name, megapixels, commission] of JOBS) {
      const [started, before] = [performance.now(), process.cpuUsage()];
      let bytes = 0;
      for await (const piece of fileOf(device, { recipe }, commission, () => undefined, {})) bytes += piece.length;
      const [seconds, { user, system }] = [(performance.now() - started) / 1000, process.cpuUsage(before)];
      figures[`${name}|s a megapixel`] = seconds / megapixels;
      figures[`${name}: cores busy|%`] = (user + system) / 1e4 / seconds / availableParallelism();
      figures[`${name}: file|bytes a pixel`] = bytes / megapixels / 1e6;
    }
    return figures;
  });
}
