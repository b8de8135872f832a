import { axisIndex } from "../../recipe/axes.ts";
import type { Split } from "../../recipe/schema/recipe.ts";
import { Draw, random } from "../random.ts";
import { lengthOf } from "../region.ts";
import type { Cell } from "./cell.ts";
import type { Rules } from "./rules.ts";

/** What is left of a tower's height in the suburbs, and in the lowest branch. */
const SUBURBS = 0.15;
const LOWEST_BRANCH = 0.2;

/** The share of its cell's height that a leaf takes. */
export function heightOf(cell: Cell, height: NonNullable<Split["height"]>, { rule, streams }: Rules): number {
  const branch = random(streams.form, cell.branch, Draw.branchHeight);
  const own = random(streams.form, cell.key, Draw.cellHeight);
  let towers =
    cell.depth > height.towerDepth ? height.towers * (LOWEST_BRANCH + (1 - LOWEST_BRANCH) * branch) * own * own : 0;
  if (towers > 0 && height.towerRadius > 0) {
    const off = (axis: number) =>
      axis === axisIndex(height.axis)
        ? 0
        : cell.center[axis]! - cell.shift[axis]! - (rule.min[axis]! + rule.max[axis]!) / 2;
    towers *= Math.max(SUBURBS, 1 - lengthOf(off(0), off(1), off(2)) / height.towerRadius);
  }
  return Math.min(height.base + height.byBranch * branch + height.byCell * own + towers, 1);
}
