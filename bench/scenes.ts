import { readFileSync } from "node:fs";
import { generate } from "../src/generate/generate.ts";
import { parseRecipe, parseRecipeText } from "../src/recipe/parse.ts";
import type { Recipe } from "../src/recipe/schema/recipe.ts";

export const REFERENCE_FOLDER = "test/data/reference";

export const referencePath = (name: string) => `${REFERENCE_FOLDER}/${name}.json`;

export const referenceScene = (name: string) => parseRecipeText(readFileSync(referencePath(name), "utf8"));

/** A matte cube under a white sky that fills the view, with 35% of its cells empty, on a fresh seed. */
export function splitCube(boxes: number): Recipe {
  const seed = String(Math.random());
  const maxDepth = Math.ceil(Math.log2(boxes / 0.65)) + 2;
  const withStop = (stop: number) =>
    parseRecipe({
      seed,
      camera: { position: [2.2, 1.9, 2.8], fov: 24 },
      sky: { color: [1, 1, 1] },
      materials: { matte: { color: [0.8, 0.8, 0.8] } },
      objects: [
        {
          material: "matte",
          split: { min: [-1, -1, -1], max: [1, 1, 1], stop, fill: 0.65, minDepth: 8, maxDepth, minSize: 0, gap: 0.002 },
        },
      ],
    });
  // A lower threshold only adds boxes, so halving the range finds the count.
  let [low, high] = [0.05, 0.4];
  while (high - low > 0.002) {
    const stop = (low + high) / 2;
    if (generate(withStop(stop)).geometry.shapeCount > boxes) low = stop;
    else high = stop;
  }
  return withStop(low);
}

/** Slabs and beams that span the scene, split boxes that overlap, and twelve clouds of tiny spheres through it all. */
export function mixedScene(): Recipe {
  const between = (low: number, high: number) => low + (high - low) * Math.random();
  const many = <Item>(count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, at) => make(at));
  const corners = (half: number[]) => {
    const center = half.map((reach) => between(reach - 2, 2 - reach));
    return { min: center.map((at, axis) => at - half[axis]!), max: center.map((at, axis) => at + half[axis]!) };
  };
  return parseRecipe({
    seed: String(Math.random()),
    camera: { position: [5, 3.5, 6.5], fov: 30 },
    objects: [
      { floor: { level: -2, size: 8 } },
      ...many(24, (index) => ({ box: corners([0, 1, 2].map((axis) => (axis === index % 3 ? 2 : 0.04))) })),
      ...many(4, () => ({ split: { ...corners([0.8, 0.8, 0.8]), stop: 0, maxDepth: 12, minSize: 0, fill: 0.3 } })),
      ...many(12, () => ({ scatter: { count: 1250, spread: 2, minRadius: 0.004, maxRadius: 0.012 } })),
    ],
  });
}
