import * as z from "zod";
import { MAX_SUNS } from "../../../shaders/lights/sun.wgsl";
import { MAX_RADIANCE } from "../limits.ts";
import { list, number, radiance } from "./setting.ts";

const sun = z.strictObject({
  azimuth: number({
    label: "Sun direction",
    default: -25,
    min: -360,
    max: 360,
    slider: [-180, 180],
    help: "Degrees round the horizon, from +Z toward +X.",
  }),
  elevation: number({
    label: "Sun height",
    default: 45,
    min: -90,
    max: 90,
    slider: [0, 90],
    help: "Degrees above the horizon.",
  }),
  color: radiance({ label: "Sun colour", default: [1, 1, 1], help: "The colour of the sun." }),
  strength: number({
    label: "Sun strength",
    default: 3,
    min: 0,
    max: MAX_RADIANCE,
    slider: [0, 15],
    help: "Irradiance on a surface that faces the sun.",
  }),
  size: number({
    label: "Sun size",
    default: 2,
    min: 0.1,
    max: 120,
    slider: [0.1, 40],
    help: "Its diameter in degrees. A larger sun casts softer shadows.",
  }),
});

export const sky = z.strictObject({
  color: radiance({
    label: "Sky colour",
    default: [0, 0, 0],
    help: "The radiance of the sky, the same in every direction.",
  }),
  strength: number({
    label: "Sky strength",
    default: 1,
    min: 0,
    max: MAX_RADIANCE,
    slider: [0, 3],
    help: "Multiplies the sky, but not its suns.",
  }),
  suns: list(sun, { label: "Suns", max: MAX_SUNS, help: "Distant round lights." }),
});
