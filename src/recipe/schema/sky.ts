import * as z from "zod";
import { MAX_SUNS } from "../../../shaders/lights/sun.wgsl";
import { MAX_RADIANCE } from "../limits.ts";
import { choice, fileName, has, is, list, not, number, radiance } from "./setting.ts";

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
  type: choice(["color", "gradient", "daylight"], {
    when: not(has("panorama")),
    label: "Sky",
    default: "color",
    help: "One colour, a gradient from the ground up, or a clear day that follows the first sun.",
  }),
  color: radiance({
    when: ({ type, panorama }) => !panorama && type !== "daylight",
    label: "Sky colour",
    default: [0, 0, 0],
    help: "The radiance of a plain sky, or of a gradient overhead.",
  }),
  horizon: radiance({
    when: ({ type, panorama }) => !panorama && type === "gradient",
    label: "Horizon",
    default: [1, 1, 1],
    help: "The radiance of a gradient at the horizon.",
  }),
  ground: radiance({
    when: ({ type, panorama }) => !panorama && type === "gradient",
    label: "Ground",
    default: [0, 0, 0],
    help: "The radiance of a gradient straight down.",
  }),
  haze: number({
    when: ({ type, panorama }) => !panorama && type === "daylight",
    label: "Haze",
    default: 3,
    min: 2,
    max: 8,
    help: "The turbidity of daylight: 2 is mountain air, and 8 a hot city.",
  }),
  panorama: fileName({
    when: has("panorama"),
    label: "Panorama",
    help: "The name of an .hdr or .exr panorama, which then takes the place of the sky.",
  }),
  rotation: number({
    when: has("panorama"),
    label: "Rotation",
    default: 0,
    min: -360,
    max: 360,
    slider: [-180, 180],
    help: "Turns the panorama, in degrees from +Z toward +X.",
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
  backdrop: choice(["sky", "color", "transparent"], {
    label: "Backdrop",
    default: "sky",
    help: "What the camera sees behind the scene. The sky still lights it.",
  }),
  backdropColor: radiance({
    when: is("backdrop", "color"),
    label: "Backdrop colour",
    default: [0, 0, 0],
    help: "The radiance of a coloured backdrop.",
  }),
});
