import type { RecipeInput } from "../schema/recipe.ts";

/** A blue ball of small blocks, broken open on gold. */
export const globe: RecipeInput = {
  seed: "1",
  camera: { position: [3.27, 1.7, 4.67], target: [0, -0.15, 0], fov: 26, minAspect: 0.95 },
  sky: {
    color: "white",
    strength: 0.45,
    suns: [{ azimuth: -25, elevation: 45, color: "#fff0dc", strength: 4, size: 18 }],
  },
  materials: {
    lapis: { color: "#2448b8" },
    gold: { type: "metal", color: "#ffc870", roughness: 0.45 },
    clay: { color: "#e0b0a0" },
  },
  objects: [
    {
      material: "lapis",
      split: {
        min: [-1, -1, -1],
        max: [1, 1, 1],
        stop: 0.25,
        minDepth: 8,
        maxDepth: 18,
        minSize: 0,
        slices: [2, 2, 3],
        fill: 1,
        gap: 0.006,
        outlines: [
          { radius: 1, refine: 17 },
          { radius: 0.75, chance: 0.4 },
        ],
        paint: [{ material: "gold", within: { radius: 0.88 } }],
      },
    },
    { material: "clay", floor: { level: -1.15 } },
  ],
  finish: { toneMap: "aces" },
};
