import type { RecipeInput } from "../schema/recipe.ts";

/** A glowing ball of blocks, typed out in characters. */
export const terminal: RecipeInput = {
  seed: "1",
  camera: { position: [3.6, 2.6, 4.8], fov: 28, minAspect: 1 },
  sky: {
    color: "#40ffc0",
    strength: 0.03,
    backdrop: "color",
    suns: [{ azimuth: -10, elevation: 50, strength: 4.5, size: 4 }],
  },
  objects: [
    {
      split: {
        min: [-1, -1, -1],
        max: [1, 1, 1],
        stop: 0.4,
        minDepth: 7,
        maxDepth: 10,
        fill: 0.65,
        gap: 0.05,
        paint: [{ palette: { swatches: ["#40f090", "#a0ffd8", "#ffc040"], weights: [5, 2, 1.2] }, glow: 0.02 }],
      },
    },
  ],
  render: { samples: 64 },
  finish: { toneMap: "none", glyphs: { mode: "color", rows: 80, paper: "#04100c" } },
};
