import type { RecipeInput } from "../schema/recipe.ts";

/** A city at night: dark towers rising from a low fog that the streets light from below. */
export const nocturne: RecipeInput = {
  seed: "1",
  camera: { position: [4.8, 3.3, 7], target: [0, 0.68, 0], fov: 20, minAspect: 0.9 },
  sky: {
    type: "gradient",
    color: "#0c1838",
    horizon: "#305080",
    ground: "#305080",
    strength: 0.8,
    suns: [{ azimuth: -50, elevation: 30, color: "#88b8ff", strength: 1.3, size: 8 }],
  },
  // The top of a very large ball makes a level bank of fog.
  fog: { density: 0.8, color: "#d0d8e8", center: [0, -2999.55, 0], radius: 3000 },
  materials: {
    tower: { color: "#70748c" },
    lit: { color: "#202020" },
    street: { color: "#101010", emission: [11, 2.9, 0.5] },
    ground: { color: "#182030" },
  },
  objects: [
    {
      material: "tower",
      split: {
        min: [-2.8, 0, -2.8],
        max: [2.8, 1.9, 2.8],
        axes: [1, 0, 1],
        stop: 0.25,
        minDepth: 9,
        maxDepth: 12,
        minSize: 0.06,
        slices: [2, 2, 3],
        fill: 0.8,
        spareDepth: 10,
        gap: 0.03,
        kerf: 0.05,
        outlines: [{ shape: "cylinder", radius: 2.7, height: 9 }],
        height: { base: 0.04, byBranch: 0.08, byCell: 0.1, towers: 1, towerDepth: 9.5, towerRadius: 2.4 },
        paint: [
          {
            material: "lit",
            deeperThan: 11.5,
            chance: 0.025,
            tint: false,
            glow: 1,
            palette: { swatches: ["#50e0ff", "#ffe0b0", "#ff4888"], weights: [3, 2, 1.5], byBranch: 0, byCell: 1 },
          },
        ],
      },
    },
    { material: "street", cylinder: { center: [0, -0.005, 0], radius: 2.6, height: 0.01 } },
    { material: "ground", floor: { level: -0.01 } },
  ],
  finish: { toneMap: "aces", exposure: 0.4, bloom: 0.1, vignette: 0.2 },
};
