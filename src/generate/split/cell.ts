import type { BranchEdit } from "../../recipe/schema/recipe.ts";
import { lengthOf } from "../region.ts";

/** The edits of one cell, and of those below it by the index of the part. */
export interface EditTree {
  edit?: BranchEdit;
  parts: (EditTree | undefined)[];
}

/** A box in the recursion. Millions pass through, so there is one of these for each level, and it is reused. */
export class Cell {
  readonly min = new Float64Array(3);
  readonly max = new Float64Array(3);
  /** Worked out from the parent's size and never from the corners, so that twins round alike. */
  readonly size = new Float64Array(3);
  /** What the streets of earlier cuts leave to build on, if there are streets. */
  readonly lotMin = new Float64Array(3);
  readonly lotMax = new Float64Array(3);
  /** From the first of the twins that it is a copy of. */
  readonly shift = new Float64Array(3);

  /** A hash of the path from the root. */
  key = 0;
  /** The key of the last ancestor within the minimum depth. */
  branch = 0;
  /** In halvings: a cut into n adds log2(n). */
  depth = 0;
  /** Its range within the tree's order, which runs from 0 to 1. */
  order = 0;
  orderSpan = 1;

  /** The cut that made it. */
  parentAxis = -1;
  parentSlices = 2;
  /** Its own cut, once planned, and how far along the axis its parts have reached. */
  axis = -1;
  slices = 0;
  hasTwins = false;
  reached = 0;

  edits: EditTree | undefined = undefined;
  /** From the edits here and above: halvings still to add where it would stop, and a material. */
  extraCuts = 0;
  material: string | undefined = undefined;
  /** Set once an ancestor has stopped, and was split only because of an edit. */
  hasStopped = false;

  #center = new Float64Array(3);
  #child?: Cell;

  /** The cell that holds each of this one's parts in turn. */
  get child(): Cell {
    return (this.#child ??= new Cell());
  }

  get center(): Float64Array {
    for (let axis = 0; axis < 3; axis++) this.#center[axis] = (this.min[axis]! + this.max[axis]!) / 2;
    return this.#center;
  }

  /** From the centre to a corner. */
  get radius(): number {
    return lengthOf(this.size[0]!, this.size[1]!, this.size[2]) / 2;
  }

  get edit(): BranchEdit | undefined {
    return this.edits?.edit;
  }
}
