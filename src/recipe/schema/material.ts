import * as z from "zod";
import { PLAIN_MATERIAL as plain } from "../plain-material.ts";
import { choice, fraction, is, length, not, number, radiance, reflectance } from "./setting.ts";

export const material = z.strictObject({
  type: choice(["diffuse", "metal", "glass", "plastic"], {
    label: "Type",
    default: plain.type,
    help: "How the surface scatters light.",
  }),
  color: reflectance({
    label: "Colour",
    help: "The share of light reflected or, for glass, let through each surface. Left out: 0.8, or 1 for glass.",
  }),
  emission: radiance({ label: "Glow", default: plain.emission, help: "Radiance that the surface gives off." }),
  roughness: fraction({
    when: not(is("type", "diffuse")),
    label: "Roughness",
    default: plain.roughness,
    help: "0 is polished. Diffuse surfaces ignore it.",
  }),
  ior: number({
    when: is("type", "glass", "plastic"),
    label: "Refractive index",
    default: plain.ior,
    min: 1,
    max: 4,
    slider: [1, 2.5],
    help: "How strongly glass bends light, and glass and plastic reflect it.",
  }),
  tint: reflectance({
    when: is("type", "glass"),
    label: "Tint",
    default: plain.tint,
    help: "The colour that white light has after going `tintDistance` through glass.",
  }),
  tintDistance: length({
    when: is("type", "glass"),
    label: "Tint distance",
    default: plain.tintDistance,
    slider: [0.01, 3],
    help: "The thickness of glass that gives the tint. Thicker glass is darker.",
  }),
});
