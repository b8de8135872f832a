import * as z from "zod";
import { MAX_COORDINATE, MAX_RADIANCE } from "../limits.ts";
import { MAX_SWATCHES } from "./paint.ts";
import {
  checkCorners,
  choice,
  flag,
  fraction,
  group,
  has,
  integer,
  is,
  item,
  list,
  number,
  optionalGroup,
  reflectance,
  text,
  vector,
} from "./setting.ts";

export const MAX_MAPS = 256;
const MAX_DEPTH = 1000;
/** With its reach past its frame, a system must stay within the scene's coordinates. */
const MAX_SIZE = MAX_COORDINATE / 10;

const row = (name: string, initial: [number, number, number]) =>
  vector({
    label: `Row ${name}`,
    default: initial,
    min: -1000,
    max: 1000,
    slider: [-1, 1],
    help: `How much of a point's X, Y and Z goes into its new ${name}.`,
  });

const map = z.strictObject({
  scale: number({
    label: "Scale",
    default: 1,
    min: -1000,
    max: 1000,
    slider: [0, 1],
    help: "Multiplies the three rows.",
  }),
  x: row("X", [1, 0, 0]),
  y: row("Y", [0, 1, 0]),
  z: row("Z", [0, 0, 1]),
  offset: vector({ label: "Offset", default: [0, 0, 0], slider: [-1, 1], help: "Is added last." }),
});

const paint = z.strictObject({
  by: choice(["map", "level", "path"], {
    label: "Colour by",
    default: "map",
    help: "What picks a leaf's swatch and material: one of the maps that led to it, its depth, or its whole path, in order.",
  }),
  mapLevel: integer({
    label: "Map at level",
    default: 1,
    min: 1,
    max: MAX_DEPTH,
    slider: [1, 8],
    when: is("by", "map"),
    help: "Which level's map decides. At 1, each of the largest parts has one colour.",
  }),
  levels: integer({
    label: "Levels",
    default: 6,
    min: 1,
    max: MAX_DEPTH,
    slider: [1, 60],
    when: is("by", "level"),
    help: "How many levels the palette spans before it starts again.",
  }),
  swatches: list(item(reflectance({ label: "Swatch", help: "One colour." })), {
    label: "Swatches",
    max: MAX_SWATCHES,
    help: "Colours, in order. With none, leaves keep their material's.",
  }),
  blend: flag({ label: "Blend", default: false, when: has("swatches"), help: "Runs each swatch into the next." }),
  materials: list(item(text({ label: "Material", help: "The name of a material." })), {
    label: "Materials",
    max: 16,
    help: "Names of materials, spread over the leaves as the swatches are. With none, all have the object's.",
  }),
  glowChance: fraction({ label: "Glowing share", default: 0, help: "The share of the cells that glow." }),
  glow: number({
    label: "Glow",
    default: 3,
    min: 0,
    max: MAX_RADIANCE,
    slider: [0, 12],
    when: has("glowChance"),
    help: "Adds this much of a glowing leaf's colour to its emission.",
  }),
  glowDepth: integer({
    label: "Glow depth",
    default: 2,
    min: 1,
    max: MAX_DEPTH,
    slider: [1, 12],
    when: has("glowChance"),
    help: "Cells at this depth glow as a whole.",
  }),
});

const volumes = z.strictObject({
  show: choice(["none", "frames", "glass"], {
    label: "Show as",
    default: "none",
    help: "Draws the volume of each cell above the leaves, so that the recursion can be seen.",
  }),
  levels: integer({
    label: "Levels",
    default: MAX_DEPTH,
    min: 1,
    max: MAX_DEPTH,
    slider: [1, 8],
    when: has("show"),
    help: "How many levels, from the root. They end sooner where they would pass 5,000 volumes.",
  }),
  barWidth: fraction({
    label: "Bar width",
    default: 0.008,
    slider: [0.001, 0.05],
    when: is("show", "frames"),
    help: "Of a frame's bars, as a share of its longest side.",
  }),
  material: text({
    label: "Material",
    when: has("show"),
    help: "Left out, faint glass, or the object's material for frames.",
  }),
});

const frame = z
  .strictObject({
    min: vector({ label: "From", default: [-1, -1, -1], slider: [-4, 4], help: "The low corner." }),
    max: vector({ label: "To", default: [1, 1, 1], slider: [-4, 4], help: "The high corner." }),
  })
  .superRefine(checkCorners);

export const ifs = z.strictObject({
  maps: list(map, {
    label: "Maps",
    max: MAX_MAPS,
    help: "Each puts a copy of the whole inside it. One that only turns or mirrors adds symmetry.",
  }),
  flat: flag({ label: "Flat", default: false, help: "The maps act only on X and Y, and boxes make a relief." }),
  thickness: number({
    label: "Thickness",
    default: 0.1,
    min: 1e-4,
    max: MAX_SIZE,
    slider: [0.01, 1],
    when: ({ flat, shape }) => flat === true && shape === "box",
    help: "Of a relief, in the scene's units.",
  }),
  maxDepth: integer({
    label: "Depth",
    default: 4,
    min: 0,
    max: MAX_DEPTH,
    slider: [0, 12],
    help: "The most times that the maps are applied.",
  }),
  minSize: fraction({
    label: "Leaf size",
    default: 0,
    slider: [0, 0.05],
    help: "A cell stops once it is this share of the whole, which gives uneven maps even detail.",
  }),
  stop: fraction({
    label: "Split threshold",
    default: 0,
    slider: [0, 0.6],
    help: "The chance that a cell stops early.",
  }),
  minDepth: integer({
    label: "Least depth",
    default: 1,
    min: 1,
    max: MAX_DEPTH,
    slider: [1, 12],
    when: has("stop"),
    help: "No cell above this depth stops by chance.",
  }),
  shape: choice(["box", "sphere"], {
    label: "Shape",
    default: "box",
    help: "The root volume is the least of this shape that holds the attractor. Each leaf is a copy of it.",
  }),
  gap: number({
    label: "Gap",
    default: 0,
    min: 0,
    max: 0.9,
    slider: [0, 0.5],
    help: "Each leaf is shrunk by this share of its size.",
  }),
  base: vector({
    label: "Base",
    default: [0, -1, 0],
    slider: [-4, 4],
    help: "The middle of its underside, in the scene.",
  }),
  size: number({
    label: "Size",
    default: 2,
    min: 1e-3,
    max: MAX_SIZE,
    slider: [0.1, 6],
    help: "Its longest side, in the scene.",
  }),
  up: choice(["y", "z"], {
    label: "Up",
    default: "y",
    help: "Which of its own axes points up. With Z up, a relief lies down.",
  }),
  frame: optionalGroup(frame, {
    label: "Fixed frame",
    help: "The box, in the maps' own space, that `base` and `size` place. Left out, the attractor's bounds. The editor fixes it, so that the system holds still.",
  }),
  paint: group(paint, { label: "Paint", help: "The leaves' colours and materials." }),
  volumes: group(volumes, { label: "Volumes", help: "The bounding volumes of each level." }),
});
