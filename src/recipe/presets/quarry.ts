import type { RecipeInput } from "../schema/recipe.ts";

/** A pale block with one corner quarried away, hot inside. */
export const quarry: RecipeInput = {
  seed: "7",
  camera: { position: [4.44, 3.06, 5.69], target: [0, -0.15, 0], fov: 28, minAspect: 1 },
  sky: {
    color: "#a8c8ff",
    strength: 0.55,
    suns: [{ azimuth: -25, elevation: 42, color: "#ffe6c4", strength: 5.5, size: 5 }],
  },
  materials: { stone: { color: "#ece4d4" }, floor: { color: "#2a5462" } },
  objects: [
    {
      material: "stone",
      split: {
        min: [-1, -1, -1],
        max: [1, 1, 1],
        stop: 0.22,
        minDepth: 6,
        maxDepth: 15,
        slices: [2, 2, 2, 3, 5],
        fill: 0.7,
        spareDepth: 10,
        gap: 0.018,
        outlines: [{ mode: "bite", center: [1, 1, 1], radius: 1.2, refine: 9 }],
        paint: [
          {
            within: { center: [1, 1, 1], radius: 1.75 },
            layer: "core",
            palette: { swatches: ["#b81e24", "#e8401c", "#f0662a", "#f8a040"], byBranch: 0.75, byCell: 0.25 },
          },
        ],
      },
    },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces" },
};
