import { mix } from "../../recipe/hash.ts";
import { MAX_CELLS } from "../../recipe/limits.ts";
import { formatCount, Refusal } from "../../recipe/refusal.ts";
import type { Split } from "../../recipe/schema/recipe.ts";
import { NONE } from "../geometry.ts";
import { Draw, random } from "../random.ts";
import type { Workshop } from "../workshop.ts";
import { Cell } from "./cell.ts";
import { chooseAxis, chooseSlices, cutPosition, NO_AXIS } from "./cut.ts";
import { HALVINGS, stopChance } from "./depth.ts";
import { addLeaf } from "./leaf.ts";
import { isWhollyCarved, needsRefining } from "./outline.ts";
import { type Painter, painterOf } from "./paint.ts";

interface Job {
  rule: Split;
  workshop: Workshop;
  paint: Painter;
  /** By the parent's number of slices. */
  stopChances: number[];
}

/** Splits a box recursively. The tree of its cuts is kept, and becomes its part of the BVH. */
export function addSplit(rule: Split, material: string | undefined, key: number, workshop: Workshop): void {
  const root = new Cell();
  root.min.set(rule.min);
  root.max.set(rule.max);
  root.key = root.branch = key;
  const paint = painterOf(rule, material, workshop.materials);
  const stopChances = HALVINGS.map((_, slices) => stopChance(rule.stop, slices));
  const tree = divide(root, { rule, workshop, paint, stopChances });
  if (tree !== NONE) workshop.roots.push(tree);
}

function stops(cell: Cell, { rule, stopChances }: Job): boolean {
  if (cell.depth >= rule.maxDepth) return true;
  return (
    cell.depth >= rule.minDepth &&
    random(cell.key, Draw.stop) < stopChances[cell.parentSlices]! &&
    !needsRefining(cell, rule)
  );
}

function divide(cell: Cell, job: Job): number {
  const { rule, workshop } = job;
  if (++workshop.cellsVisited > MAX_CELLS) {
    throw new Refusal(
      `The scene splits into more than ${formatCount(MAX_CELLS)} cells, which is the limit. Lower maxDepth ("Depth"), or raise stop ("Split threshold") or minSize.`,
    );
  }
  if (isWhollyCarved(cell, rule)) return NONE;
  const axis = stops(cell, job) ? NO_AXIS : chooseAxis(cell, rule);
  if (axis === NO_AXIS) return addLeaf(cell, rule, job.paint, workshop.geometry);
  const slices = chooseSlices(cell, rule, axis);
  return divideParts(cell, job, axis, slices, 0, slices);
}

/** The parts of a cut from `first` up to `end`, as a balanced tree. */
function divideParts(cell: Cell, job: Job, axis: number, slices: number, first: number, end: number): number {
  if (end - first === 1) return divide(partOf(cell, job.rule, axis, slices, first), job);
  const middle = (first + end) >> 1;
  const low = divideParts(cell, job, axis, slices, first, middle);
  return job.workshop.geometry.join(low, divideParts(cell, job, axis, slices, middle, end), axis);
}

/** Parts are taken in order, and each starts exactly where the last one ended. */
function partOf(cell: Cell, rule: Split, axis: number, slices: number, index: number): Cell {
  const part = cell.child;
  if (index === 0) {
    for (let i = 0; i < 3; i++) {
      part.min[i] = cell.min[i]!;
      part.max[i] = cell.max[i]!;
    }
    part.depth = cell.depth + HALVINGS[slices]!;
    part.parentAxis = axis;
    part.parentSlices = slices;
  } else {
    part.min[axis] = part.max[axis]!;
  }
  part.max[axis] = cutPosition(cell, rule, axis, slices, index);
  part.key = mix(cell.key, index);
  part.branch = part.depth <= rule.minDepth ? part.key : cell.branch;
  return part;
}
