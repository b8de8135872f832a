import type { RecipeInput } from "../schema/recipe.ts";

/** A ring of glossy lozenges, beads and sticks, close up. */
export const sweets: RecipeInput = {
  seed: "1",
  camera: { position: [3.2, 4, 4.6], target: [0, -0.2, 0], fov: 25, minAspect: 1.2, aperture: 0.05, focus: 6.3 },
  sky: {
    color: "#fff0f4",
    strength: 0.6,
    suns: [{ azimuth: -45, elevation: 50, color: "#fff4e4", strength: 2.6, size: 30 }],
  },
  materials: { sugar: { type: "plastic", roughness: 0.25 }, cloth: { color: "#a8e0d8" } },
  objects: [
    {
      material: "sugar",
      split: {
        min: [-1.5, -0.45, -1.5],
        max: [1.5, 0.45, 1.5],
        stop: 0.4,
        minDepth: 10,
        maxDepth: 14,
        minSize: 0.05,
        jitter: 0.2,
        lengthBias: 4,
        fill: 1,
        gap: 0.006,
        shapes: ["rounded", "rounded", "rounded", "sphere", "cylinder"],
        rounding: 0.7,
        outlines: [{ shape: "torus", radius: 1, height: 0.9, refine: 11 }],
        paint: [
          {
            palette: {
              swatches: ["#fff4e8", "#ffc0c8", "#ff6890", "#e02858", "#ffc850", "#583028"],
              weights: [3, 3, 3, 2, 1.5, 1],
              byBranch: 0.35,
              byCell: 0.25,
              byPosition: [0.14, -0.3, 0],
            },
          },
        ],
      },
    },
    { material: "cloth", floor: { level: -0.45 } },
  ],
  finish: { toneMap: "aces" },
};
