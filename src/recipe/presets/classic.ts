import type { RecipeInput } from "../schema/recipe.ts";

const palette = {
  cosine: { contrast: 3 },
  shift: 0.1,
  byBranch: 0.2,
  byPosition: [0, 0, -0.167] as [number, number, number],
};

/** A slab of glowing cells whose seams burn white, among mirror spheres. */
export const classic: RecipeInput = {
  seed: "1",
  camera: { position: [4.16, 3.28, 3.25], target: [0, -0.15, 0], fov: 28, minAspect: 1.35 },
  sky: { suns: [{ azimuth: -20, elevation: 60, strength: 0.15, size: 30 }] },
  materials: {
    grey: { color: "#aaaaaa" },
    panel: { color: [0.99, 0.99, 0.99], emission: [0.018, 0.018, 0.018] },
    spark: { color: [0.99, 0.99, 0.99], emission: [0.068, 0.068, 0.068] },
    mirror: { type: "metal", color: "#cccccc" },
  },
  objects: [
    {
      split: {
        stop: 0.24,
        minDepth: 6,
        maxDepth: 15,
        minSize: 0,
        slices: [2, 3, 4, 5, 6],
        jitter: 0,
        alternate: true,
        spareDepth: 10,
        dropSize: 0.016,
        gap: 0.012,
        paint: [
          { chance: 0.3, material: "grey" },
          { deeperThan: 10, material: "spark", palette, tint: false, glow: 1.5 },
          { material: "panel", palette, tint: false, glow: 0.4 },
        ],
      },
    },
    { material: "mirror", scatter: { layout: "shell", count: 44, spread: 1.4 } },
  ],
  render: { bounces: 64 },
  finish: { toneMap: "aces", exposure: 0.3, bloom: 0.04 },
};
