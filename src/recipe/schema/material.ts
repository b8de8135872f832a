import * as z from "zod";
import { choice, fraction, is, length, not, number, radiance, reflectance } from "./setting.ts";

export const material = z.strictObject({
  type: choice(["diffuse", "metal", "glass", "plastic"], {
    label: "Type",
    default: "diffuse",
    help: "How the surface scatters light.",
  }),
  color: reflectance({
    label: "Colour",
    help: "The share of light reflected or, for glass, let through each surface. Left out: 0.8, or 1 for glass.",
  }),
  emission: radiance({ label: "Glow", default: [0, 0, 0], help: "Radiance that the surface gives off." }),
  roughness: fraction({
    when: not(is("type", "diffuse")),
    label: "Roughness",
    default: 0,
    help: "0 is polished. Diffuse surfaces ignore it.",
  }),
  ior: number({
    when: is("type", "glass", "plastic"),
    label: "Refractive index",
    default: 1.5,
    min: 1,
    max: 4,
    slider: [1, 2.5],
    help: "How strongly glass bends light, and glass and plastic reflect it.",
  }),
  tint: reflectance({
    when: is("type", "glass"),
    label: "Tint",
    default: [1, 1, 1],
    help: "The colour that white light has after going `tintDistance` through glass.",
  }),
  tintDistance: length({
    when: is("type", "glass"),
    label: "Tint distance",
    default: 1,
    slider: [0.01, 3],
    help: "The thickness of glass that gives the tint. Thicker glass is darker.",
  }),
});
