import type { RecipeInput } from "../schema/recipe.ts";

/** A lacquered cube with a glowing heart, in a tetrahedron of mirror spheres. */
export const reliquary: RecipeInput = {
  seed: "1",
  camera: { position: [6.7, 3.3, 3.87], target: [0, 0.47, 0], fov: 24.5, minAspect: 1.1 },
  sky: {
    type: "gradient",
    color: "#fff4e8",
    horizon: "#b090b0",
    ground: "#100c14",
    strength: 0.7,
    suns: [{ azimuth: -50, elevation: 50, color: "#ffe8d0", strength: 2.4, size: 40 }],
  },
  materials: {
    ebony: { type: "plastic", color: "#18141c", roughness: 0.25 },
    ivory: { color: "#e8dcd0" },
    heart: { color: "#ff5078", emission: [5, 0.5, 0.8] },
    mirror: { type: "metal", color: "#f4f0ec" },
    velvet: { type: "plastic", color: "#58204c", roughness: 0.7 },
  },
  objects: [
    {
      material: "ebony",
      split: {
        min: [-0.5, -0.5, -0.5],
        max: [0.5, 0.5, 0.5],
        stop: 0.2,
        minDepth: 6,
        maxDepth: 13,
        slices: [2, 2, 3],
        fill: 0.6,
        spareDepth: 7,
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
