/** Exported models, imported into Blender and rendered by Cycles, against Kerf's own pictures. */
import type { Device } from "../../src/compute/device.ts";
import { modelFile } from "../../src/jobs/exports.ts";
import { renderRadiance } from "../../src/jobs/in-memory.ts";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { presets } from "../../src/recipe/presets/index.ts";
import type { Recipe } from "../../src/recipe/schema/recipe.ts";
import { type Figure, meanOf } from "../measure.ts";
import { referenceScene, splitCube } from "../scenes.ts";
import { renderWithCycles } from "./run.ts";

const SIZE = { width: 128, height: 96 };
const [SAMPLES, BLOCK] = [512, 8];

/** The square root of each block's mean, for each channel, so that dim light counts beside the lamps. */
function blocksOf(radiance: Float32Array): Float32Array {
  const sums = new Float32Array(radiance.length / BLOCK ** 2);
  radiance.forEach((value, at) => {
    const [x, y] = [Math.floor(at / 3) % SIZE.width, Math.floor(at / 3 / SIZE.width)];
    sums[3 * (Math.floor(y / BLOCK) * (SIZE.width / BLOCK) + Math.floor(x / BLOCK)) + (at % 3)]! += value;
  });
  return sums.map(Math.sqrt);
}

const asModel = async (recipe: Recipe) => ({ model: await modelFile(recipe, SIZE, () => undefined) });

export async function benchModel(device: Device): Promise<Figure[]> {
  const scenes = {
    glow: referenceScene("glow"),
    daylight: referenceScene("daylight"),
    glass: referenceScene("glass"),
    // The sun's strength comes through the file; its size does not.
    Siblings: parseRecipe(presets.Siblings),
  };
  const figures: Figure[] = [];
  for (const [name, recipe] of Object.entries(scenes)) {
    const [theirs] = renderWithCycles(recipe, SIZE, [SAMPLES], await asModel(recipe));
    const ours = await renderRadiance(device, recipe, { ...SIZE, samples: SAMPLES });
    const [a, b] = [blocksOf(ours), blocksOf(theirs!.radiance)];
    figures.push(
      { name: `${name}: Cycles' brightness over Kerf's`, unit: "x", values: [meanOf(theirs!.radiance) / meanOf(ours)] },
      {
        name: `${name}: difference of blocks`,
        unit: "%",
        values: [(100 * meanOf(a.map((own, at) => Math.abs(own - b[at]!)))) / meanOf(a)],
      },
    );
  }
  const cube = splitCube(100_000);
  const [imported] = renderWithCycles(cube, SIZE, [1], await asModel(cube));
  return [...figures, { name: "Importing 100,000 boxes", unit: "s", values: [imported!.importSeconds] }];
}
