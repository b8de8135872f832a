import type { Split } from "../../recipe/schema/recipe.ts";
import { type Geometry, NONE } from "../geometry.ts";
import { Draw, random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { isCarved } from "./outline.ts";
import type { Painter } from "./paint.ts";

const MOST_GAP = 0.4;
const [min, max] = [new Float64Array(3), new Float64Array(3)];

function isDrawn(cell: Cell, rule: Split): boolean {
  const isSpared = rule.spareDepth > 0 && cell.depth <= rule.spareDepth;
  if (!isSpared && random(cell.key, Draw.fill) >= rule.fill) return false;
  return Math.min(cell.size(0), cell.size(1), cell.size(2)) >= rule.dropSize && !isCarved(cell, rule);
}

/** Adds the shape for a cell that has stopped, if it has one. */
export function addLeaf(cell: Cell, rule: Split, paint: Painter, geometry: Geometry): number {
  if (!isDrawn(cell, rule)) return NONE;
  for (let axis = 0; axis < 3; axis++) {
    const inset = Math.min(rule.gap, MOST_GAP * cell.size(axis)) / 2;
    min[axis] = cell.min[axis]! + inset;
    max[axis] = cell.max[axis]! - inset;
  }
  return geometry.addBox(min, max, paint(cell));
}
