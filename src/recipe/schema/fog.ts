import * as z from "zod";
import { has, length, number, reflectance, vector } from "./setting.ts";

export const fog = z.strictObject({
  density: number({
    label: "Fog",
    default: 0,
    min: 0,
    max: 1000,
    slider: [0, 0.4],
    help: "How many times light is scattered in a unit of distance.",
  }),
  color: reflectance({
    when: has("density"),
    label: "Fog colour",
    default: [0.9, 0.9, 0.9],
    help: "The share of the light that fog scatters. It absorbs the rest.",
  }),
  forwardness: number({
    when: has("density"),
    label: "Halo",
    default: 0,
    min: -0.95,
    max: 0.95,
    help: "Above 0, light scatters onward and makes halos round lamps; below, back.",
  }),
  center: vector({
    when: has("density"),
    label: "Fog centre",
    default: [0, 0, 0],
    slider: [-5, 5],
    help: "The middle of the ball that the fog fills.",
  }),
  radius: length({
    when: has("density"),
    label: "Fog radius",
    default: 10,
    slider: [0, 30],
    help: "The radius of that ball. The sun and sky shine in from outside it.",
  }),
});
