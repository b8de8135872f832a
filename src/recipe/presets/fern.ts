import type { RecipeInput } from "../schema/recipe.ts";

/** A frond in the manner of Barnsley's fern, laid on slate. Its first map flattens the whole into the stem. */
export const fern: RecipeInput = {
  seed: "1",
  camera: { position: [-1.5, 6.2, 0.5], target: [0.06, 0, -0.02], fov: 15, minAspect: 1.35 },
  sky: {
    color: "#e0ecff",
    strength: 0.7,
    suns: [{ azimuth: 150, elevation: 42, color: "#fff0d8", strength: 4, size: 14 }],
  },
  materials: { slate: { color: "#242c34" } },
  objects: [
    {
      ifs: {
        maps: [
          { x: [0, 0, 0], y: [0, 0.17, 0] },
          { x: [0.19, -0.27, 0], y: [0.24, 0.2, 0], offset: [0, 1.5, 0] },
          { x: [-0.17, 0.28, 0], y: [0.25, 0.22, 0], offset: [0, 0.7, 0] },
          { x: [0.86, 0.035, 0], y: [-0.035, 0.86, 0], offset: [0, 1.5, 0] },
        ],
        flat: true,
        up: "z",
        base: [0, 0, 0],
        thickness: 0.014,
        maxDepth: 200,
        minSize: 0.005,
        paint: { by: "path", blend: true, swatches: ["#188860", "#40a848", "#98c838", "#f0d850"] },
      },
    },
    { material: "slate", floor: { level: 0 } },
  ],
  finish: { toneMap: "aces" },
};
