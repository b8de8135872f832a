import * as z from "zod";
import { barWidth, height, LEAF_SHAPES, rounding } from "./leaf.ts";
import { coat } from "./paint.ts";
import { region } from "./region.ts";
import {
  checkCorners,
  choice,
  described,
  flag,
  fraction,
  group,
  has,
  integer,
  item,
  length,
  list,
  number,
  optionalGroup,
  text,
  vector,
} from "./setting.ts";

const depth = { min: 0, max: 64, slider: [0, 20] as [number, number] };
const hasShape = (shape: string) => (split: Record<string, unknown>) => (split.shapes as string[]).includes(shape);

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
  chance: fraction({ label: "Branches", default: 1, help: "The share of the branches that it carves." }),
});

const field = z.strictObject({
  byDepth: number({
    label: "By depth",
    default: 0,
    min: -1,
    max: 1,
    slider: [-0.1, 0.1],
    help: "Added for each level past the least depth.",
  }),
  byPosition: vector({
    label: "Gradient",
    default: [0, 0, 0],
    slider: [-0.5, 0.5],
    help: "Added for each unit along X, Y and Z.",
  }),
  byDistance: number({
    label: "By distance",
    default: 0,
    min: -1000,
    max: 1000,
    slider: [-1, 1],
    help: "Added for each unit from the centre.",
  }),
  center: vector({
    label: "Centre",
    default: [0, 0, 0],
    slider: [-2, 2],
    when: has("byDistance"),
    help: "Where distance is measured from.",
  }),
  noise: number({
    label: "Noise",
    default: 0,
    min: 0,
    max: 10,
    slider: [0, 2],
    help: "The most that smooth noise adds or takes away.",
  }),
  noiseSize: number({
    label: "Noise size",
    default: 1,
    min: 1e-3,
    max: 1e6,
    slider: [0.1, 3],
    when: has("noise"),
    help: "The width of the noise's patches.",
  }),
});

const mirrorOn = (name: string) =>
  flag({ label: `Mirror ${name}`, default: false, help: `Reflects the high half along ${name} into the low half.` });

const edit = z.strictObject({
  path: described(
    z
      .string()
      .regex(/^[0-7]{0,100}$/)
      .default(""),
    { label: "Path", help: "Which part is taken at each cut from the whole box down." },
    "text of the digits 0 to 7",
  ),
  reroll: integer({
    label: "Re-roll",
    default: 0,
    min: 0,
    max: 1e9,
    help: "Each number above 0 gives the branch other random numbers.",
  }),
  split: integer({
    label: "Split further",
    default: 0,
    min: 0,
    max: 16,
    help: "How many more times each of its leaves is halved.",
  }),
  merge: flag({ label: "Merge", default: false, help: "Draws the branch as one leaf." }),
  hide: flag({ label: "Hide", default: false, help: "Draws nothing of the branch." }),
  material: text({ label: "Material", help: "The name of a material for all of the branch." }),
});

export const split = z
  .strictObject({
    min: vector({
      label: "From",
      default: [-1, -0.25, -1.5],
      slider: [-4, 4],
      help: "The low corner of the box to split.",
    }),
    max: vector({
      label: "To",
      default: [1, 0.25, 1.5],
      slider: [-4, 4],
      help: "The high corner of the box to split.",
    }),

    stop: fraction({
      label: "Split threshold",
      default: 0.1,
      slider: [0.05, 0.5],
      help: "The chance that a cell stops splitting. Lower gives finer detail.",
    }),
    stopField: optionalGroup(field, {
      label: "Vary threshold",
      help: "Changes the threshold from place to place, so that detail gathers.",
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
    slide: fraction({
      label: "Slide",
      default: 0,
      help: "Moves each cut off its place, and stretches the cells to fit. A loop of sliding cuts turns its phase.",
    }),
    slidePhase: fraction({
      label: "Slide phase",
      default: 0,
      when: has("slide"),
      help: "From 0 to 1, each cut goes to and fro once.",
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
    sliceJitter: fraction({
      label: "Uneven slices",
      default: 0,
      when: (rule) => (rule.slices as number[]).some((count) => count > 2),
      help: "The same for cuts into three or more.",
    }),
    grid: length({
      label: "Snap to grid",
      default: 0,
      slider: [0, 0.25],
      help: "Cuts fall on multiples of this from the low corner. At 0, anywhere.",
    }),
    axes: vector({
      label: "Axis weight",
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

    twins: fraction({
      label: "Twins",
      default: 0,
      help: "The chance that a cut is even, and all its parts split alike.",
    }),
    repeat: vector({
      label: "Repeat",
      default: [1, 1, 1],
      min: 1,
      max: 1000,
      slider: [1, 8],
      isWhole: true,
      help: "The box is tiled with this many copies of one part, along X, Y and Z.",
    }),
    mirror: group(z.strictObject({ x: mirrorOn("X"), y: mirrorOn("Y"), z: mirrorOn("Z") }), {
      label: "Mirror",
      help: "Symmetry about the middle of the box.",
    }),

    fill: fraction({ label: "Fill", default: 0.8, help: "The chance that a cell is drawn." }),
    fillField: optionalGroup(field, { label: "Vary fill", help: "Changes the fill from place to place." }),
    branchFill: fraction({ label: "Branch fill", default: 1, help: "The chance that any of a branch is drawn." }),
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
    outlines: list(outline, { label: "Outlines", max: 8, help: "Regions that carve the box." }),

    gap: length({
      label: "Gap",
      default: 0.005,
      slider: [0, 0.06],
      help: "The space between neighbours. It takes at most 40% of a side.",
    }),
    kerf: fraction({
      label: "Streets",
      default: 0,
      slider: [0, 0.2],
      help: "A further gap at each cut, as a share of its parts' width. Early cuts make wide streets.",
    }),
    shapes: list(choice(LEAF_SHAPES, { label: "Shape", default: "box", help: "A shape, fitted in its cell." }), {
      label: "Shapes",
      default: ["box"],
      min: 1,
      max: 32,
      help: `Each leaf draws its shape from this list: ${LEAF_SHAPES.join(", ")}.`,
    }),
    rounding: rounding(hasShape("rounded")),
    barWidth: barWidth(hasShape("frame")),
    cylinderAxis: choice(["longest", "x", "y", "z"], {
      label: "Cylinder axis",
      default: "longest",
      when: hasShape("cylinder"),
      help: "Which way cylinders lie.",
    }),
    height: optionalGroup(height, {
      label: "Heights",
      help: "Gives leaves different heights, for cities and reliefs.",
    }),

    paint: list(coat, {
      label: "Coats",
      max: 32,
      help: "Each cell takes the first coat that applies to it, or else the object's material.",
    }),
    edits: list(edit, {
      label: "Edits",
      max: 10_000,
      help: "Changes to single branches, as made by clicking in the picture.",
    }),
  })
  .superRefine(checkCorners);
