import { readFileSync } from "node:fs";
import { expand } from "../src/generate/expand.ts";
import { generate } from "../src/generate/generate.ts";
import { linearOf } from "../src/recipe/color.ts";
import { parseRecipe, parseRecipeText } from "../src/recipe/parse.ts";
import { presets } from "../src/recipe/presets/index.ts";
import type { Recipe } from "../src/recipe/schema/recipe.ts";

export const REFERENCE_FOLDER = "test/data/reference";

export const referencePath = (name: string) => `${REFERENCE_FOLDER}/${name}.json`;

export const referenceScene = (name: string) => parseRecipeText(readFileSync(referencePath(name), "utf8"));

/** A matte cube under a white sky that fills the view, on a fresh seed. */
export function splitCube(boxes: number, fill = 0.65): Recipe {
  const seed = String(Math.random());
  const maxDepth = Math.ceil(Math.log2(boxes / fill)) + 2;
  const withStop = (stop: number) =>
    parseRecipe({
      seed,
      camera: { position: [2.2, 1.9, 2.8], fov: 24 },
      sky: { color: [1, 1, 1] },
      materials: { matte: { color: [0.8, 0.8, 0.8] } },
      objects: [
        {
          material: "matte",
          split: { min: [-1, -1, -1], max: [1, 1, 1], stop, fill, minDepth: 8, maxDepth, minSize: 0, gap: 0.002 },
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

/** Scenes by name. Each is made only when it is wanted. */
export type Scenes = Record<string, () => Recipe>;

export const CUBES: Scenes = {
  "20k": () => splitCube(20_000),
  "1k": () => splitCube(1000),
  "200k": () => splitCube(200_000),
  "1M": () => splitCube(1_000_000),
  sparse: () => splitCube(20_000, 0.1),
  listed: () => parseRecipe(expand(splitCube(20_000))),
};

export const referenceScenes = (...names: string[]): Scenes =>
  Object.fromEntries(names.map((name) => [name, () => referenceScene(name)]));

/** As a glTF can hand it to a peer: through a pinhole, with no fog, and with an even sky in the place of any suns. */
function plainPreset(name: string): Recipe {
  const { seed, camera, sky, materials, objects } = parseRecipe(presets[name]);
  return parseRecipe({
    seed: `${seed} ${Math.random()}`,
    camera: { ...camera, aperture: 0 },
    sky: { color: sky.suns.length > 0 ? [1, 1, 1] : linearOf(sky.color, sky.strength) },
    materials,
    objects,
  });
}

export const PRESETS: Scenes = Object.fromEntries(Object.keys(presets).map((name) => [name, () => plainPreset(name)]));

export const chosen = (scenes: Scenes, names?: string[]) =>
  Object.entries(scenes).filter(([name]) => names?.includes(name) ?? true);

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
