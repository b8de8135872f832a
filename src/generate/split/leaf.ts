import { axisIndex } from "../../recipe/axes.ts";
import { NONE } from "../geometry.ts";
import { Draw, pick, random } from "../random.ts";
import { leafShapes } from "../shapes.ts";
import type { Cell } from "./cell.ts";
import { isDrawn } from "./fill.ts";
import { heightOf } from "./height.ts";
import type { SplitJob } from "./job.ts";

const MOST_GAP = 0.4;
/** A cell that a street leaves less of than this would be a sliver. */
const LEAST_LOT = 0.25;
const [min, max] = [new Float64Array(3), new Float64Array(3)];

/** Adds the shape for a cell that has stopped, if it has one. */
export function addLeaf(cell: Cell, job: SplitJob): number {
  if (!isDrawn(cell, job)) return NONE;
  const { rule, streams } = job;
  const { height, shapes } = rule;
  for (let axis = 0; axis < 3; axis++) {
    const low = (rule.kerf > 0 ? cell.lotMin : cell.min)[axis]!;
    let high = (rule.kerf > 0 ? cell.lotMax : cell.max)[axis]!;
    if (rule.kerf > 0 && high - low < LEAST_LOT * cell.size[axis]!) return NONE;
    if (height && axis === axisIndex(height.axis)) high -= (high - low) * (1 - heightOf(cell, height, job));
    const inset = Math.min(rule.gap, MOST_GAP * (high - low)) / 2;
    min[axis] = low + inset;
    max[axis] = Math.max(high - inset, low + inset);
  }
  const shape = shapes.length > 1 ? pick(shapes, random(streams.form, cell.key, Draw.shape)) : shapes[0]!;
  return leafShapes[shape](job.workshop.geometry, min, max, job.paint(cell), rule);
}
