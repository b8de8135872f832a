import * as z from "zod";
import { MAX_RADIANCE } from "../limits.ts";
import { region } from "./region.ts";
import {
  choice,
  demand,
  flag,
  fraction,
  group,
  has,
  item,
  list,
  not,
  number,
  optionalGroup,
  reflectance,
  text,
  vector,
} from "./setting.ts";

export const MAX_SWATCHES = 256;

const cosine = z.strictObject({
  offset: vector({
    label: "Offset",
    default: [0.5, 0.5, 0.5],
    min: 0,
    max: 1,
    help: "The middle of the red, green and blue waves.",
  }),
  amplitude: vector({ label: "Amplitude", default: [0.5, 0.5, 0.5], min: 0, max: 1, help: "The height of each wave." }),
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
    help: "Where each wave starts, in turns.",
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
    help: `How far along the palette a cell is moved by ${what}.`,
  });

const palette = z
  .strictObject({
    swatches: list(item(reflectance({ label: "Swatch", help: "One colour." })), {
      label: "Swatches",
      max: MAX_SWATCHES,
      help: "Colours, in order.",
    }),
    weights: list(item(number({ label: "Weight", min: 0, max: 1e6, help: "The share of one swatch." })), {
      label: "Weights",
      max: MAX_SWATCHES,
      when: has("swatches"),
      help: "How much of the palette each swatch takes. Left out, they take equal shares.",
    }),
    cosine: group(cosine, {
      label: "Cosine",
      when: not(has("swatches")),
      help: "With no swatches, each channel is offset + amplitude × cos(2π(frequency × t + phase)).",
    }),
    shift: number({
      label: "Shift",
      default: 0,
      min: -100,
      max: 100,
      slider: [-1, 1],
      help: "Slides all cells along the palette, which runs from 0 to 1.",
    }),
    wrap: flag({
      label: "Wrap",
      default: true,
      help: "Past its end the palette starts again, rather than holding its last colour.",
    }),
    byBranch: share("By branch", "its branch's random number. Such colours stay put as the threshold moves", 1),
    byCell: share("By cell", "its own random number"),
    byOrder: share("By order", "its place in the tree, from 0 to 1"),
    byDepth: share("By depth", "its depth, from 0 at the least depth to 1 at the greatest"),
    bySize: share("By size", "its size, from 0 at a thousandth of the whole box's to 1"),
    byPosition: vector({
      label: "By position",
      default: [0, 0, 0],
      slider: [-1, 1],
      help: "How far along the palette each unit along X, Y and Z moves a cell.",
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
  material: text({ label: "Material", help: "The name of a material. Left out, the object's own." }),
  chance: fraction({
    label: "Share",
    default: 1,
    help: "Of the cells that qualify and that no earlier coat took, the share that take this one.",
  }),
  per: choice(["cell", "branch"], {
    label: "Share per",
    default: "cell",
    when: ({ chance }) => chance !== 1,
    help: "Whether cells take it singly or a branch at a time.",
  }),
  layer: choice(["any", "skin", "core", "rim", "inner"], {
    label: "Layer",
    default: "any",
    help: "Skin cells touch the faces of the bounds, and core cells do not. Rim cells lie on an outline, and inner cells do not.",
  }),
  deeperThan: number({
    label: "Deeper than",
    default: 0,
    min: 0,
    max: 64,
    slider: [0, 20],
    help: "Only cells deeper than this qualify. At 0, all do.",
  }),
  glow: number({
    label: "Glow",
    default: 0,
    min: 0,
    max: MAX_RADIANCE,
    slider: [0, 8],
    help: "Adds this much of the cell's colour to its emission.",
  }),
  glowBySize: number({
    label: "Glow by size",
    default: 0,
    min: -3,
    max: 3,
    when: has("glow"),
    help: "The glow is multiplied by the cell's size over 0.1, to this power. Below 0, small cells burn brighter.",
  }),
  tint: flag({
    label: "Tint surface",
    default: true,
    when: has("palette"),
    help: "The palette replaces the material's colour. Turn it off to colour only the glow.",
  }),
  palette: optionalGroup(palette, { label: "Palette", help: "Gives each cell a colour." }),
  within: optionalGroup(region, { label: "Region", help: "Only cells whose centre is in this region qualify." }),
});
