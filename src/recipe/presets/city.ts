import type { RecipeInput } from "../schema/recipe.ts";

/** White blocks and a few red ones in low sun, with towers downtown. */
export const city: RecipeInput = {
  seed: "1",
  camera: { projection: "orthographic", position: [6.95, 7.03, 6.95], target: [0, 0.15, 0], fov: 11.4 },
  sky: {
    color: "#6f9cf0",
    strength: 0.5,
    suns: [{ azimuth: -62, elevation: 20, color: "#ffd09c", strength: 7, size: 2 }],
  },
  materials: { plaster: { color: "#f0ebe2" }, brick: { color: "#e8604a" }, street: { color: "#8c98a8" } },
  objects: [
    {
      material: "plaster",
      split: {
        min: [-3, 0, -3],
        max: [3, 1.4, 3],
        axes: [1, 0, 1],
        stop: 0.2,
        minDepth: 8,
        maxDepth: 13,
        minSize: 0.035,
        slices: [2, 2, 2, 3, 5],
        fill: 0.9,
        spareDepth: 10,
        gap: 0.006,
        kerf: 0.07,
        height: { base: 0.022, byBranch: 0, byCell: 0.06, towers: 1, towerRadius: 1.8 },
        paint: [{ material: "brick", chance: 0.08, per: "branch" }],
      },
    },
    { material: "street", floor: { level: 0 } },
  ],
  finish: { toneMap: "aces" },
};
