import type { RecipeInput } from "../schema/recipe.ts";
import { thirds } from "./lattice.ts";

/** Two ways to cut a cube: by chance, and by rule. */
export const siblings: RecipeInput = {
  seed: "4",
  camera: { position: [2.9, 3.2, 8.6], target: [0, -0.32, 0], fov: 19, minAspect: 1.5 },
  sky: {
    color: "#c8dcff",
    strength: 0.6,
    suns: [{ azimuth: -40, elevation: 40, color: "#ffecd0", strength: 4.6, size: 7 }],
  },
  materials: { floor: { color: "#e0a040" } },
  objects: [
    {
      split: {
        min: [-1.7, -1, -0.75],
        max: [-0.2, 0.5, 0.75],
        stop: 0.2,
        minDepth: 6,
        maxDepth: 13,
        slices: [2, 2, 3],
        fill: 0.72,
        spareDepth: 8,
        gap: 0.014,
        paint: [{ palette: { swatches: ["#f4ece0", "#f4ece0", "#184868", "#2888a0"] } }],
      },
    },
    {
      ifs: {
        maps: thirds(3, 0, 1),
        base: [0.95, -1, 0],
        size: 1.5,
        maxDepth: 4,
        stop: 0.2,
        minDepth: 2,
        paint: { by: "level", levels: 4, swatches: ["#184868", "#184868", "#2888a0", "#f4ece0"] },
      },
    },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces" },
};
