import * as z from "zod";
import { coat } from "./paint.ts";
import { region } from "./region.ts";
import { checkCorners, choice, flag, fraction, integer, item, length, list, vector } from "./setting.ts";

const depth = { min: 0, max: 64, slider: [0, 20] as [number, number] };

const outline = region.extend({
  mode: choice(["keep", "bite"], {
    label: "Mode",
    default: "keep",
    help: "Keep the cells whose centre is inside, or bite them out.",
  }),
  refine: integer({
    label: "Refine to",
    default: 0,
    ...depth,
    help: "Cells on the outline keep splitting to this depth.",
  }),
});

export const split = z
  .strictObject({
    min: vector({
      label: "From",
      default: [-1, -0.25, -1.5],
      slider: [-4, 0],
      help: "The low corner of the box to split.",
    }),
    max: vector({ label: "To", default: [1, 0.25, 1.5], slider: [0, 4], help: "The high corner of the box to split." }),

    stop: fraction({
      label: "Split threshold",
      default: 0.1,
      slider: [0.05, 0.5],
      help: "The chance that a cell stops splitting. Lower gives finer detail.",
    }),
    minDepth: integer({
      label: "Least depth",
      default: 5,
      ...depth,
      slider: [0, 12],
      help: "No cell stops by chance before this depth. Cells at this depth are the branches.",
    }),
    maxDepth: integer({
      label: "Depth",
      default: 14,
      ...depth,
      slider: [5, 20],
      help: "Cells stop here at the latest. Depth counts halvings, so a cut into four adds 2.",
    }),
    minSize: length({
      label: "Minimum size",
      default: 0.02,
      slider: [0, 0.2],
      help: "No cut leaves a side shorter than this.",
    }),

    slices: list(item(integer({ label: "Slices", min: 2, max: 8, help: "Parts in one cut." })), {
      label: "Slices",
      default: [2],
      min: 1,
      max: 32,
      help: "Each cut draws its number of parts from this list.",
    }),
    jitter: fraction({
      label: "Uneven halves",
      default: 0.4,
      help: "How far a cut in two strays from the middle: 0.4 cuts between 30% and 70%.",
    }),
    sliceJitter: fraction({ label: "Uneven slices", default: 0, help: "The same for cuts into three or more." }),
    axes: vector({
      label: "Axis weights",
      default: [1, 1, 1],
      min: 0,
      max: 100,
      slider: [0, 1],
      help: "How often X, Y and Z are cut. An axis at 0 never is.",
    }),
    lengthBias: integer({
      label: "Favour long sides",
      default: 2,
      min: 0,
      max: 8,
      help: "An axis's weight is multiplied by the cell's length along it, to this power.",
    }),
    alternate: flag({ label: "Alternate axes", default: false, help: "Never cut along the same axis as the parent." }),

    fill: fraction({ label: "Fill", default: 0.8, help: "The chance that a cell is drawn." }),
    spareDepth: integer({
      label: "Spare large cells",
      default: 0,
      ...depth,
      help: "Cells no deeper than this are drawn whatever the fill. 0 spares none.",
    }),
    dropSize: length({
      label: "Drop thin cells",
      default: 0,
      slider: [0, 0.1],
      help: "Cells with a side shorter than this are not drawn.",
    }),
    gap: length({
      label: "Gap",
      default: 0.005,
      slider: [0, 0.06],
      help: "The space between neighbours. It takes at most 40% of a side.",
    }),

    outlines: list(outline, { label: "Outlines", max: 8, help: "Regions that carve the box." }),
    paint: list(coat, {
      label: "Paint",
      max: 32,
      help: "Each cell takes the first coat that applies to it, or else the object's material.",
    }),
  })
  .superRefine(checkCorners);
