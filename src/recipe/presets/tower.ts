import type { Vec3 } from "../color.ts";
import type { RecipeInput } from "../schema/recipe.ts";

const STOREYS = 9;
/** Of the turn from one storey to the next. */
const [COSINE, SINE] = [0.96, 0.28];

/** Each storey is two squat copies of the tower, and is turned a little past the one below. */
function storeys() {
  let [cosine, sine] = [1, 0];
  return Array.from({ length: STOREYS }, (_, level) => {
    [cosine, sine] = [COSINE * cosine - SINE * sine, SINE * cosine + COSINE * sine];
    const round = (...row: Vec3) => row.map((value) => Number(value.toFixed(4))) as Vec3;
    return [-1, 1].map((side) => ({
      x: round(0.5 * cosine, 0, 0.5 * sine),
      y: round(0, 1 / STOREYS, 0),
      z: round(-0.5 * sine, 0, 0.5 * cosine),
      offset: round(side * cosine, 0.8 * level, -side * sine),
    }));
  }).flat();
}

/** A twisted tower, at sunrise. */
export const tower: RecipeInput = {
  seed: "1",
  camera: { position: [4.2, 1.9, 6.2], target: [0, -0.04, 0], fov: 18.5, minAspect: 0.7 },
  sky: {
    type: "gradient",
    color: "#6080d0",
    horizon: "#ffc8a8",
    ground: "#ffc8a8",
    strength: 0.6,
    suns: [{ azimuth: -30, elevation: 28, color: "#ffd8a8", strength: 4.2, size: 5 }],
  },
  materials: { floor: { color: "#6878a8" } },
  objects: [
    {
      ifs: {
        maps: storeys(),
        maxDepth: 2,
        gap: 0.2,
        paint: { by: "path", blend: true, swatches: ["#e05848", "#f0a878", "#f8ecd8", "#f8f4ec"] },
      },
    },
    { material: "floor", floor: { level: -1 } },
  ],
  finish: { toneMap: "aces" },
};
