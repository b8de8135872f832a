import type { RecipeInput } from "../schema/recipe.ts";

/** A city at night, its lit floors glowing through fog. */
export const nocturne: RecipeInput = {
  seed: "1",
  camera: { position: [5.2, 2.5, 6.4], target: [0, 0.7, 0], fov: 22 },
  sky: {
    color: "#28487c",
    strength: 0.6,
    suns: [{ azimuth: -120, elevation: 28, color: "#80b0ff", strength: 1, size: 6 }],
  },
  fog: { density: 0.13, color: "#b8d0f0", forwardness: 0.35, radius: 9 },
  materials: { tower: { color: "#485060" }, lit: { color: "#202020" }, street: { color: "#282c34" } },
  objects: [
    {
      material: "tower",
      split: {
        min: [-3.5, 0, -3.5],
        max: [3.5, 2.2, 3.5],
        axes: [1, 0.25, 1],
        lengthBias: 1,
        stop: 0.25,
        minDepth: 10,
        maxDepth: 15,
        minSize: 0.03,
        slices: [2, 2, 3, 4],
        fill: 1,
        gap: 0.01,
        kerf: 0.06,
        outlines: [{ shape: "terrain", center: [0, 0.55, 0], radius: 0.6, height: 2 }],
        paint: [
          {
            material: "lit",
            deeperThan: 13,
            chance: 0.1,
            tint: false,
            glow: 4,
            palette: { swatches: ["#ffb060", "#ffd8a0", "#40e0ff", "#ff4888"], weights: [5, 3, 1, 1] },
          },
        ],
      },
    },
    { material: "street", floor: { level: 0 } },
  ],
  finish: { toneMap: "aces", bloom: 0.1, vignette: 0.2 },
};
