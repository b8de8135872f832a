import {
  converter,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeRgb,
  parse,
  serializeHex,
  useMode,
} from "culori/fn";
import { clamp } from "./numbers.ts";

export type Vec3 = [number, number, number];

/** Three linear RGB numbers, or a CSS colour. */
export type Color = Vec3 | string;

for (const mode of [modeRgb, modeLrgb, modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch])
  useMode(mode as typeof modeRgb);
const [toLinear, toSrgb] = [converter("lrgb"), converter("rgb")];

export function parseCssColor(text: string): Vec3 | undefined {
  try {
    const color = toLinear(parse(text.trim().toLowerCase()));
    return color && ([color.r, color.g, color.b].map((value) => clamp(value || 0, 0, 1)) as Vec3);
  } catch {
    // The library throws on some malformed functions, and returns nothing for others.
    return undefined;
  }
}

export function linearOf(color: Color, scale = 1): Vec3 {
  const [r, g, b] = typeof color === "string" ? parseCssColor(color)! : color;
  return [r * scale, g * scale, b * scale];
}

/** From 0 to 1. */
export function srgbOf(color: Color): Vec3 {
  const [red, green, blue] = linearOf(color);
  const { r, g, b } = toSrgb({ mode: "lrgb", r: red, g: green, b: blue });
  return [r, g, b];
}

export const linearOfSrgb = (value: number) => toLinear({ mode: "rgb", r: value, g: value, b: value }).r;

export function hexOf(color: Color): string {
  const [r, g, b] = srgbOf(color);
  return serializeHex({ mode: "rgb", r, g, b });
}

export const luminanceOf = ([r, g, b]: Vec3) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
