import type { RecipeInput } from "../schema/recipe.ts";

/** A heap of green blocks, typed out in characters. */
export const terminal: RecipeInput = {
  seed: "1",
  camera: { position: [3.6, 2.6, 4.8], fov: 30, minAspect: 1 },
  sky: {
    color: "#40ffc0",
    strength: 0.1,
    backdrop: "color",
    suns: [{ azimuth: -10, elevation: 50, strength: 5.5, size: 4 }],
  },
  objects: [
    {
      split: {
        min: [-1, -1, -1],
        max: [1, 1, 1],
        stop: 0.4,
        minDepth: 8,
        maxDepth: 10,
        fill: 0.65,
        gap: 0.05,
        paint: [{ palette: { swatches: ["#40f090", "#a0ffd8", "#ffc040"], weights: [5, 2, 1.2] }, glow: 0.02 }],
      },
    },
  ],
  render: { samples: 64 },
  finish: { toneMap: "none", bloom: 0.03, glyphs: { mode: "color", rows: 56, paper: "#04100c" } },
};
