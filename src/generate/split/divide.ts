import { HOW_TO_EASE, MAX_CELLS } from "../../recipe/limits.ts";
import { formatCount, Refusal } from "../../recipe/refusal.ts";
import { NONE } from "../geometry.ts";
import type { Cell } from "./cell.ts";
import { withCopies } from "./copies.ts";
import { partOf } from "./cut.ts";
import { isVoid } from "./fill.ts";
import type { SplitJob } from "./job.ts";
import { addLeaf } from "./leaf.ts";
import { planCut } from "./plan.ts";
import { slideCuts } from "./slide.ts";

/** Splits a box recursively. The tree of its cuts is kept, and becomes its part of the BVH. */
export function addSplit(job: SplitJob): void {
  const tree = divide(job.root, job);
  if (tree === NONE) return;
  const root = withCopies(tree, job);
  if (job.rule.slide > 0) slideCuts(job.workshop.geometry, root, job.rule);
  job.workshop.roots.push(root);
}

function divide(cell: Cell, job: SplitJob): number {
  if (++job.workshop.cellsVisited > MAX_CELLS) {
    throw new Refusal(
      `The scene splits into more than ${formatCount(MAX_CELLS)} cells, which is the limit. ${HOW_TO_EASE}`,
    );
  }
  if (isVoid(cell, job)) return NONE;
  return planCut(cell, job) ? divideParts(cell, job, 0, cell.slices) : addLeaf(cell, job);
}

/** The parts of a cut from `first` up to `end`, as a balanced tree. There are at least two, which saves a call for each. */
function divideParts(cell: Cell, job: SplitJob, first: number, end: number): number {
  const middle = (first + end) >> 1;
  const low = middle - first > 1 ? divideParts(cell, job, first, middle) : divide(partOf(cell, job, first), job);
  const high = end - middle > 1 ? divideParts(cell, job, middle, end) : divide(partOf(cell, job, middle), job);
  return job.workshop.geometry.join(low, high, cell.axis);
}
