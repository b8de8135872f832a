import type { RecipeInput } from "../schema/recipe.ts";

/** Sierpinski's tetrahedron, in beads of gold and lacquer. */
export const tetrahedron: RecipeInput = {
  seed: "1",
  camera: { position: [1.9, 1.25, 6.9], target: [0, -0.3, 0], fov: 19, minAspect: 1.15 },
  sky: {
    type: "gradient",
    color: "#fff4e8",
    horizon: "#c8a8a0",
    ground: "#402020",
    strength: 0.8,
    suns: [{ azimuth: -40, elevation: 42, color: "#fff0dc", strength: 3.6, size: 18 }],
  },
  materials: {
    gold: { type: "metal", color: "#ffcf7a", roughness: 0.25 },
    pearl: { type: "plastic", color: "#f4ece0", roughness: 0.2 },
    floor: { color: "#5c2430" },
  },
  objects: [
    {
      ifs: {
        maps: [
          { scale: 0.5, offset: [0, 1.5, 0] },
          { scale: 0.5, offset: [0, -0.5, 1.4142] },
          { scale: 0.5, offset: [1.2247, -0.5, -0.7071] },
          { scale: 0.5, offset: [-1.2247, -0.5, -0.7071] },
        ],
        shape: "sphere",
        maxDepth: 5,
        gap: 0.12,
        paint: { mapLevel: 2, materials: ["gold", "pearl", "pearl", "pearl"] },
      },
    },
    { material: "floor", floor: { level: -1.022 } },
  ],
  finish: { toneMap: "aces", vignette: 0.2 },
};
