import type { RecipeInput } from "../schema/recipe.ts";

const primaries = { swatches: ["#efe8d8", "#d8341e", "#f2b01e", "#1c4698", "#202028"], weights: [60, 14, 10, 10, 6] };

/** A wall piece in primary colours, lit from the side. */
export const relief: RecipeInput = {
  seed: "1",
  camera: { projection: "orthographic", position: [0, 0, 10], fov: 22, minAspect: 1.25 },
  sky: {
    color: "#c8d8ff",
    strength: 0.4,
    suns: [{ azimuth: -55, elevation: 35, color: "#fff2e0", strength: 4.4, size: 4 }],
  },
  materials: { wall: { color: "#efe8d8" } },
  objects: [
    {
      split: {
        min: [-2, -1.5, 0],
        max: [2, 1.5, 0.42],
        axes: [1, 1, 0],
        stop: 0.25,
        minDepth: 5,
        maxDepth: 11,
        minSize: 0.035,
        slices: [2, 2, 2, 3, 5],
        fill: 1,
        gap: 0.01,
        height: { axis: "z", base: 0.12, byBranch: 0.6, byCell: 0.28 },
        paint: [{ chance: 0.15, palette: { ...primaries, byBranch: 0, byCell: 1 } }, { palette: primaries }],
      },
    },
    { material: "wall", box: { min: [-40, -40, -1], max: [40, 40, 0] } },
  ],
};
