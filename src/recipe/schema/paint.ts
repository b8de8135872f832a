import * as z from "zod";
import { MAX_RADIANCE } from "../limits.ts";
import { region } from "./region.ts";
import {
  choice,
  demand,
  flag,
  fraction,
  group,
  item,
  list,
  number,
  optionalGroup,
  reflectance,
  text,
  vector,
} from "./setting.ts";

const cosine = z.strictObject({
  offset: vector({
    label: "Offset",
    default: [0.5, 0.5, 0.5],
    min: 0,
    max: 1,
    help: "The middle of each channel's wave.",
  }),
  amplitude: vector({
    label: "Amplitude",
    default: [0.5, 0.5, 0.5],
    min: 0,
    max: 1,
    help: "The height of each channel's wave.",
  }),
  frequency: vector({
    label: "Frequency",
    default: [1, 1, 1],
    min: 0,
    max: 16,
    slider: [0, 3],
    help: "Waves along the palette.",
  }),
  phase: vector({
    label: "Phase",
    default: [0, 0.33, 0.67],
    min: -1,
    max: 1,
    help: "Where each channel's wave starts, in turns.",
  }),
  contrast: number({
    label: "Contrast",
    default: 2.2,
    min: 0.5,
    max: 6,
    help: "The power that turns the waves into linear light.",
  }),
});

const share = (label: string, what: string, initial = 0) =>
  number({
    label,
    default: initial,
    min: -100,
    max: 100,
    slider: [-1, 1],
    help: `How much ${what} moves a cell along the palette.`,
  });

const palette = z
  .strictObject({
    swatches: list(item(reflectance({ label: "Swatch", help: "One colour." })), {
      label: "Swatches",
      max: 256,
      help: "Colours, in order.",
    }),
    weights: list(item(number({ label: "Weight", min: 0, max: 1e6, help: "The share of one swatch." })), {
      label: "Weights",
      max: 256,
      help: "How much of the palette each swatch takes. Left out, they take equal shares.",
    }),
    cosine: group(cosine, {
      label: "Cosine",
      help: "With no swatches, each channel is offset + amplitude × cos(2π(frequency × t + phase)).",
    }),
    shift: number({
      label: "Shift",
      default: 0,
      min: -100,
      max: 100,
      slider: [0, 1],
      help: "Slides all cells along the palette, which wraps round.",
    }),
    byBranch: share("By branch", "its branch's random number", 1),
    byCell: share("By cell", "its own random number"),
    byPosition: vector({
      label: "By position",
      default: [0, 0, 0],
      slider: [-1, 1],
      help: "How much each unit along X, Y and Z moves a cell along the palette.",
    }),
  })
  .superRefine(({ swatches, weights }, context) => {
    const fits = weights.length === swatches.length && weights.some((weight) => weight > 0);
    demand(
      context,
      weights.length === 0 || fits,
      "weights",
      `one number for each of the ${swatches.length} swatches, not all 0`,
    );
  });

export const coat = z.strictObject({
  chance: fraction({
    label: "Chance",
    default: 1,
    help: "The share of the cells that reach this coat, and qualify, that take it.",
  }),
  per: choice(["cell", "branch"], {
    label: "Chance per",
    default: "cell",
    help: "Whether cells take the chance singly or a branch at a time.",
  }),
  within: optionalGroup(region, { label: "Within", help: "Only cells whose centre is in this region qualify." }),
  layer: choice(["any", "skin", "core"], {
    label: "Layer",
    default: "any",
    help: "Skin cells touch the faces of the bounds, and core cells do not.",
  }),
  deeperThan: number({
    label: "Deeper than",
    min: 0,
    max: 64,
    slider: [0, 20],
    help: "Only cells deeper than this qualify.",
  }),
  material: text({ label: "Material", help: "The name of a material. Left out, the object's own." }),
  palette: optionalGroup(palette, { label: "Palette", help: "Gives each cell a colour." }),
  tint: flag({
    label: "Tint",
    default: true,
    help: "The palette replaces the material's colour. Turn it off to colour only the glow.",
  }),
  glow: number({
    label: "Glow",
    default: 0,
    min: 0,
    max: MAX_RADIANCE,
    slider: [0, 5],
    help: "Adds this much of the cell's colour to its emission.",
  }),
});
