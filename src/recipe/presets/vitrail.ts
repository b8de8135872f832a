import type { RecipeInput } from "../schema/recipe.ts";

/** Stained glass in black lead, against a bright sky. */
export const vitrail: RecipeInput = {
  seed: "1",
  camera: { position: [2.6, 0.1, 8.6], target: [0, -0.35, 0], fov: 29, minAspect: 0.85 },
  materials: {
    pane: { type: "glass", roughness: 0.25 },
    day: { color: [0, 0, 0], emission: [2.2, 2.1, 1.9] },
    lead: { color: "#181818" },
    stone: { type: "plastic", color: "#403c38", roughness: 0.2 },
  },
  objects: [
    {
      material: "pane",
      split: {
        min: [-1.3, -1.4, 0],
        max: [1.3, 1.5, 0.12],
        axes: [1, 1, 0],
        stop: 0.25,
        minDepth: 6,
        maxDepth: 11,
        minSize: 0.05,
        slices: [2, 2, 3],
        fill: 1,
        gap: 0,
        height: { axis: "z", base: 0.3, byBranch: 0.3, byCell: 0.4 },
        paint: [
          {
            chance: 0.2,
            palette: {
              swatches: ["#ff5848", "#ffd060", "#f8f8f0", "#70e0a0"],
              weights: [3, 3, 2, 1],
              byBranch: 0,
              byCell: 1,
            },
          },
          {
            palette: {
              swatches: ["#3858d8", "#4888f0", "#78c8f8", "#ffd060", "#ff5848", "#c03880"],
              weights: [3, 3, 1.5, 1, 1.5, 1],
              byBranch: 0.5,
              byCell: 0.15,
              byPosition: [0, -0.17, 0],
              shift: 0.15,
              wrap: false,
            },
          },
        ],
      },
    },
    { material: "day", box: { min: [-1.29, -1.39, -0.03], max: [1.29, 1.49, -0.01] } },
    { material: "lead", box: { min: [-20, -1.5, -0.5], max: [20, 20, -0.03] } },
    { material: "stone", floor: { level: -1.5 } },
  ],
  finish: { toneMap: "aces", bloom: 0.08 },
};
