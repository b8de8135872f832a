import type { RecipeInput } from "../schema/recipe.ts";
import { thirds } from "./lattice.ts";

/** Vicsek's cross in three dimensions, with crosses of light among its arms. */
export const vicsek: RecipeInput = {
  seed: "5",
  camera: { position: [4.3, 2.9, 5.9], target: [0, -0.04, 0], fov: 17.5, minAspect: 1 },
  sky: {
    color: "#4070a0",
    strength: 0.5,
    suns: [{ azimuth: -25, elevation: 50, color: "#e0f0ff", strength: 3.6, size: 12 }],
  },
  materials: { floor: { color: "#14303c" } },
  objects: [
    {
      ifs: {
        maps: thirds(3, 2, 3),
        maxDepth: 4,
        stop: 0.1,
        minDepth: 3,
        paint: {
          swatches: ["#78d8d0", "#e8f4f0", "#e8f4f0", "#ff7848", "#e8f4f0", "#e8f4f0", "#78d8d0"],
          mapLevel: 2,
          glowChance: 0.12,
          glowDepth: 3,
          glow: 2,
        },
      },
    },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces", bloom: 0.05, vignette: 0.2 },
};
