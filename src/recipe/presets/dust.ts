import type { RecipeInput } from "../schema/recipe.ts";
import { thirds } from "./lattice.ts";

/** Cantor dust, in frames that show each level of its making. */
export const dust: RecipeInput = {
  seed: "1",
  camera: { position: [4.1, 2.7, 6.6], target: [0, -0.05, 0], fov: 26, minAspect: 1 },
  sky: {
    color: "#f0f4ff",
    strength: 0.8,
    suns: [{ azimuth: -35, elevation: 48, color: "#fff4e4", strength: 3.2, size: 10 }],
  },
  materials: { wire: { color: "#202028" }, floor: { color: "#e4e0d8" } },
  objects: [
    {
      ifs: {
        maps: thirds(3, 0),
        maxDepth: 3,
        paint: { by: "path", blend: true, swatches: ["#d01830", "#f06020", "#f8b020"] },
        volumes: { show: "frames", material: "wire", barWidth: 0.007 },
      },
    },
    { material: "floor", floor: { level: -1.03 } },
  ],
  finish: { toneMap: "aces" },
};
