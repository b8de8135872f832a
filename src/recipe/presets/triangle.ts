import type { RecipeInput } from "../schema/recipe.ts";

/** Sierpinski's triangle as a neon sign, over a wet floor. */
export const triangle: RecipeInput = {
  seed: "2",
  camera: { position: [2.6, 1.5, 7.2], target: [0, -0.3, 0], fov: 19.5, minAspect: 1 },
  sky: {
    color: "#283060",
    strength: 0.4,
    suns: [{ azimuth: -40, elevation: 40, color: "#c8d8ff", strength: 1.2, size: 20 }],
  },
  materials: { floor: { type: "plastic", color: "#181820", roughness: 0.22 } },
  objects: [
    {
      ifs: {
        maps: [
          { scale: 0.5, offset: [-0.5, 0, 0] },
          { scale: 0.5, offset: [0, 0.866, 0] },
          { scale: 0.5, offset: [0.5, 0, 0] },
        ],
        flat: true,
        thickness: 0.14,
        maxDepth: 6,
        gap: 0.1,
        paint: {
          by: "path",
          blend: true,
          swatches: ["#30d0ff", "#8060ff", "#ff40a0", "#ffa040"],
          glowChance: 0.55,
          glowDepth: 3,
          glow: 1.7,
        },
      },
    },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces", bloom: 0.08 },
};
