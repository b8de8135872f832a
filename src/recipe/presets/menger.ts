import type { RecipeInput } from "../schema/recipe.ts";
import { thirds } from "./lattice.ts";

/** A Menger sponge in pale stone, with a fire in its middle. */
export const menger: RecipeInput = {
  seed: "1",
  camera: { position: [4.5, 2.5, 6.3], target: [0, -0.08, 0], fov: 26, minAspect: 1 },
  sky: {
    color: "#88b0f0",
    strength: 0.42,
    suns: [{ azimuth: -22, elevation: 36, color: "#ffe8d0", strength: 4.6, size: 6 }],
  },
  materials: { stone: { color: "#ece4d8" }, fire: { emission: [26, 4.2, 0.5] }, floor: { color: "#34485c" } },
  objects: [
    { material: "stone", ifs: { maps: thirds(3, 0, 1), maxDepth: 5 } },
    { material: "fire", sphere: { radius: 0.26 } },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces", bloom: 0.03 },
};
