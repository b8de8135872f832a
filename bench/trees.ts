/** The lab's variants, on split boxes and on a scene of very large and very small shapes. */
import { DEFAULT_PLAN } from "../src/bvh/plan.ts";
import type { Device } from "../src/compute/device.ts";
import { generate } from "../src/generate/generate.ts";
import { Comparison } from "../src/lab/compare.ts";
import { type Variant, VARIANTS } from "../src/lab/variants.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";
import { mixedScene, splitCube } from "./scenes.ts";

/** What else the default might have been. */
const RIVALS: Variant[] = [
  { ...VARIANTS[0]!, name: "Kerf, re-parented", plan: { ...DEFAULT_PLAN, reparent: true } },
  { ...VARIANTS[0]!, name: "Kerf, by SAH", plan: { ...DEFAULT_PLAN, builder: "sah" } },
];

export function benchTrees(device: Device, { rounds }: Settings): Promise<Figure[]> {
  return inRounds(rounds, async () => {
    const figures: Record<string, number> = {};
    for (const [scene, recipe] of Object.entries({ split: splitCube(20_000), mixed: mixedScene() })) {
      const comparison = new Comparison(device, generate(recipe), recipe);
      for (const variant of [...VARIANTS, ...RIVALS]) {
        const row = await comparison.measure(variant);
        if ("refusal" in row) continue;
        figures[`${scene}: ${row.name}|cost`] = row.sahCost;
        figures[`${scene}: ${row.name}|tests a ray`] = row.boxTestsPerRay;
        figures[`${scene}: ${row.name}|hits a ray`] = row.boxHitsPerRay;
        figures[`${scene}: ${row.name}|million rays a second`] = row.raysPerSecond / 1e6;
      }
    }
    return figures;
  });
}
