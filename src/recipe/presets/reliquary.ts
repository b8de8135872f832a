import type { RecipeInput } from "../schema/recipe.ts";

/** A lacquered cube with a glowing heart, in a tetrahedron of mirror spheres. */
export const reliquary: RecipeInput = {
  seed: "1",
  camera: { position: [4.6, 1.9, 7.6], target: [0, 0.45, 0], fov: 25, minAspect: 1.1 },
  sky: {
    type: "gradient",
    color: "#fff4e8",
    horizon: "#6a5a78",
    ground: "#100c14",
    strength: 0.7,
    suns: [{ azimuth: -50, elevation: 50, color: "#ffe8d0", strength: 2, size: 30 }],
  },
  materials: {
    ebony: { type: "plastic", color: "#18141c", roughness: 0.25 },
    ivory: { color: "#e8dcd0" },
    heart: { color: "#ff5078", emission: [3, 0.25, 0.5] },
    mirror: { type: "metal", color: "#f4f0ec" },
    velvet: { type: "plastic", color: "#2c1838", roughness: 0.55 },
  },
  objects: [
    {
      material: "ebony",
      split: {
        min: [-0.56, -0.56, -0.56],
        max: [0.56, 0.56, 0.56],
        stop: 0.25,
        minDepth: 6,
        maxDepth: 12,
        slices: [2, 2, 3],
        fill: 0.6,
        spareDepth: 8,
        gap: 0.012,
        paint: [
          { material: "heart", layer: "core", chance: 0.6 },
          { material: "ivory", chance: 0.45, per: "branch" },
        ],
      },
    },
    {
      material: "mirror",
      scatter: { layout: "tetrahedron", count: 94, spread: 2, minRadius: 0.095, maxRadius: 0.095 },
    },
    { material: "velvet", floor: { level: -0.763 } },
  ],
  finish: { toneMap: "aces", bloom: 0.05, vignette: 0.3 },
};
