import type { RecipeInput } from "../schema/recipe.ts";

/** A disc of jade and gold, mirrored both ways and seen from above. */
export const mandala: RecipeInput = {
  seed: "1",
  camera: { position: [0, 8.8, 0], fov: 26, minAspect: 1 },
  sky: {
    color: "#b8e0e8",
    strength: 0.5,
    suns: [{ azimuth: -140, elevation: 38, color: "#fff0d8", strength: 6, size: 10 }],
  },
  materials: {
    jade: { type: "plastic", roughness: 0.4 },
    gold: { type: "metal", color: "#ffd080", roughness: 0.5 },
    slate: { color: "#34404c" },
  },
  objects: [
    {
      material: "jade",
      split: {
        min: [-1.85, 0, -1.85],
        max: [1.85, 0.3, 1.85],
        axes: [1, 0, 1],
        mirror: { x: true, z: true },
        stop: 0.35,
        stopField: { byDistance: -0.1 },
        minDepth: 6,
        maxDepth: 11,
        slices: [2, 2, 3],
        jitter: 0,
        twins: 0.3,
        fill: 0.92,
        gap: 0.012,
        shapes: ["rounded"],
        rounding: 0.3,
        outlines: [{ shape: "cylinder", radius: 1.8, height: 4, refine: 11 }],
        height: { base: 0.2, byBranch: 0.55, byCell: 0.25 },
        paint: [
          { material: "gold", within: { shape: "torus", center: [0, 0.15, 0], radius: 1.15, height: 0.16 } },
          { material: "gold", chance: 0.12 },
          {
            palette: {
              swatches: ["#0c4848", "#147868", "#58b090", "#ece8d4", "#c8402c"],
              weights: [3, 3, 2, 2, 0.8],
              byBranch: 0.8,
              byCell: 0.2,
            },
          },
        ],
      },
    },
    { material: "slate", floor: { level: 0 } },
  ],
  finish: { toneMap: "aces", vignette: 0.25 },
};
