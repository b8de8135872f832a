import type { RecipeInput } from "../schema/recipe.ts";

/** A dark tower with a fire inside, on a steel floor. */
export const forge: RecipeInput = {
  seed: "1",
  camera: { position: [4.39, 2.19, 6.27], target: [0, -0.15, 0], fov: 26, minAspect: 0.7 },
  sky: {
    color: "#4a6a90",
    strength: 0.4,
    suns: [
      { azimuth: -40, elevation: 40, color: "#90b8ff", strength: 2.2, size: 20 },
      { azimuth: -145, elevation: 32, color: "#90b8ff", strength: 0.7, size: 20 },
    ],
  },
  materials: {
    iron: { color: "#585c64" },
    fire: { color: [0, 0, 0], emission: [5.5, 0.95, 0.05] },
    steel: { type: "metal", color: "#70747c", roughness: 0.3 },
  },
  objects: [
    {
      material: "iron",
      split: {
        min: [-0.65, -1.3, -0.65],
        max: [0.65, 1.3, 0.65],
        stop: 0.2,
        minDepth: 7,
        slices: [2, 2, 2, 3, 5],
        fill: 0.52,
        spareDepth: 9,
        gap: 0.006,
        kerf: 0.025,
      },
    },
    { material: "fire", box: { min: [-0.56, -1.2, -0.56], max: [0.56, 1.2, 0.56] } },
    { material: "steel", floor: { level: -1.3 } },
  ],
  finish: { toneMap: "aces", bloom: 0.08 },
};
