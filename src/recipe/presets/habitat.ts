import type { RecipeInput } from "../schema/recipe.ts";

/** Housing in evening sun: one storey repeated upward, with twins for rooms. */
export const habitat: RecipeInput = {
  seed: "1",
  camera: { position: [4.4, -2.4, 5.6], target: [0, 0.45, 0], fov: 36, minAspect: 0.8 },
  sky: { type: "daylight", haze: 2, strength: 1.7, suns: [{ azimuth: -35, elevation: 15, strength: 3.8, size: 2 }] },
  materials: { concrete: { color: "#d8ccbc" }, core: { color: "#504c50" } },
  objects: [
    {
      material: "concrete",
      split: {
        min: [-1.5, -4.8, -1.1],
        max: [1.5, 2.2, 1.1],
        repeat: [1, 7, 1],
        twins: 0.3,
        stop: 0.3,
        minDepth: 6,
        maxDepth: 11,
        minSize: 0.05,
        slices: [2, 2, 3],
        fill: 0.65,
        gap: 0.008,
        paint: [{ chance: 0.3, palette: { swatches: ["#e0583c", "#e8a848", "#3c8890"], byBranch: 0.7, byCell: 0.3 } }],
      },
    },
    { material: "core", box: { min: [-1, -4.8, -0.6], max: [1, 2, 0.6] } },
  ],
  finish: { toneMap: "aces" },
};
