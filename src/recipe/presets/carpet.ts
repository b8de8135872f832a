import type { RecipeInput } from "../schema/recipe.ts";
import { thirds } from "./lattice.ts";

/** Sierpinski's carpet as a tiled floor, in which some tiles stop early. */
export const carpet: RecipeInput = {
  seed: "3",
  camera: { position: [2.6, 5.4, 4.4], target: [0, -0.18, 0], fov: 18.5, minAspect: 1.25 },
  sky: {
    color: "#d0e0ff",
    strength: 0.6,
    suns: [{ azimuth: -70, elevation: 35, color: "#fff0d8", strength: 4.5, size: 8 }],
  },
  materials: { glaze: { type: "plastic", roughness: 0.3 }, floor: { color: "#202430" } },
  objects: [
    {
      material: "glaze",
      ifs: {
        maps: thirds(2, 0, 1),
        flat: true,
        up: "z",
        base: [0, 0, 0],
        thickness: 0.07,
        maxDepth: 4,
        stop: 0.22,
        minDepth: 2,
        gap: 0.04,
        paint: { by: "level", levels: 4, swatches: ["#e85030", "#e85030", "#f0b030", "#f0e8dc"] },
      },
    },
    { material: "floor", floor: { level: 0 } },
  ],
  finish: { toneMap: "aces" },
};
