import type { RecipeInput } from "../schema/recipe.ts";

/** Housing at dusk: one storey repeated upward, with twins for rooms. */
export const habitat: RecipeInput = {
  seed: "1",
  camera: { position: [4.2, -1.6, 5.2], target: [0, 0.7, 0], fov: 34, minAspect: 0.75 },
  sky: { type: "daylight", haze: 2.5, strength: 2.2, suns: [{ azimuth: -40, elevation: 11, strength: 5, size: 2 }] },
  materials: { concrete: { color: "#d8d0c4" }, window: { color: "#403020", emission: [3, 1.5, 0.5] } },
  objects: [
    {
      material: "concrete",
      split: {
        min: [-1.3, -4, -1],
        max: [1.3, 2.4, 1],
        repeat: [1, 8, 1],
        twins: 0.7,
        stop: 0.3,
        minDepth: 6,
        maxDepth: 12,
        minSize: 0.04,
        slices: [2, 2, 3, 4],
        fill: 0.55,
        branchFill: 0.75,
        gap: 0.008,
        paint: [
          { material: "window", layer: "core", deeperThan: 8, chance: 0.08 },
          { chance: 0.3, per: "branch", palette: { swatches: ["#e0583c", "#e8a848", "#3c8890"] } },
        ],
      },
    },
  ],
  finish: { toneMap: "aces", bloom: 0.03 },
};
