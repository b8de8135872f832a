import type { RecipeInput } from "../schema/recipe.ts";

/** A pointed window of stained glass, shining into a dark nave. */
export const vitrail: RecipeInput = {
  seed: "1",
  camera: { position: [1.6, -0.3, 9], target: [0, -0.05, 0], fov: 27, minAspect: 0.75 },
  sky: {
    color: "#8088c0",
    strength: 0.5,
    suns: [{ azimuth: -60, elevation: 40, color: "#b0a8e0", strength: 0.5, size: 40 }],
  },
  materials: {
    pane: { type: "glass" },
    wall: { color: "#585460" },
    flags: { type: "metal", color: "#909098", roughness: 0.25 },
  },
  objects: [
    {
      material: "pane",
      split: {
        min: [-1.3, -1.45, 0.01],
        max: [1.3, 2, 0.15],
        axes: [1, 1, 0],
        mirror: { x: true },
        stop: 0.3,
        minDepth: 6,
        maxDepth: 10,
        minSize: 0.045,
        slices: [2, 2, 3],
        fill: 1,
        gap: 0.022,
        shapes: ["rounded"],
        rounding: 0.3,
        outlines: [{ shape: "cylinder", axis: "z", center: [-2.4, -0.9, 0], radius: 3.7, refine: 9 }],
        height: { axis: "z", base: 0.3, byBranch: 0.2, byCell: 0.5 },
        paint: [
          {
            within: { center: [0, 0.35, 0], radius: 0.5 },
            glow: 0.6,
            palette: { swatches: ["#ffa010", "#ffc840", "#ff5818"], byBranch: 0, byCell: 1 },
          },
          {
            chance: 0.28,
            glow: 0.5,
            palette: {
              swatches: ["#f02830", "#ffb828", "#d8e8e0", "#28b070"],
              weights: [5, 2, 1, 1.5],
              byBranch: 0.5,
              byCell: 0.5,
            },
          },
          {
            glow: 0.55,
            palette: { swatches: ["#2038c0", "#2860e8", "#48a0f0", "#6030b0"], byBranch: 0.6, byCell: 0.4 },
          },
        ],
      },
    },
    { material: "wall", box: { min: [-20, -1.5, -0.5], max: [20, 20, 0] } },
    { material: "flags", floor: { level: -1.5 } },
  ],
  finish: { toneMap: "aces", bloom: 0.14, bloomSize: 0.75 },
};
