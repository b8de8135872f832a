import type { RecipeInput } from "../schema/recipe.ts";

/** Open frames on a grid, printed in three inks. */
export const scaffold: RecipeInput = {
  seed: "1",
  camera: { projection: "orthographic", position: [6, 6, 6], target: [0.1, -0.05, -0.1], fov: 20.5, minAspect: 1 },
  sky: { color: "white", strength: 0.25, suns: [{ azimuth: -20, elevation: 55, strength: 3.2, size: 1 }] },
  materials: { steel: { color: "#283c88" }, paper: { color: "#f4ecd8" }, red: { color: "#f04830" } },
  objects: [
    {
      material: "steel",
      split: {
        min: [-1, -1, -1],
        max: [1, 1, 1],
        grid: 0.0625,
        stop: 0.3,
        minDepth: 7,
        maxDepth: 10,
        minSize: 0.125,
        jitter: 0.2,
        fill: 0.7,
        branchFill: 0.9,
        gap: 0,
        shapes: ["frame", "frame", "box"],
        barWidth: 0.011,
        paint: [
          { material: "red", chance: 0.25 },
          { material: "paper", chance: 0.6 },
        ],
      },
    },
    { material: "paper", floor: { level: -1 } },
  ],
  finish: { toneMap: "none", dither: { method: "blueNoise", inks: ["#18285c", "#f04830", "#f4ecd8"], pixelSize: 1 } },
};
