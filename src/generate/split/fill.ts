/** Decides which cells are drawn. */
import { Draw, random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { chanceAt } from "./field.ts";
import { isCarved, isWhollyCarved } from "./outline.ts";
import type { Rules } from "./rules.ts";

const isBranchDropped = (cell: Cell, { rule, streams }: Rules) =>
  rule.branchFill < 1 && random(streams.fill, cell.branch, Draw.branchFill) >= rule.branchFill;

/** Whether nothing in a cell would be drawn, however it were split. */
export function isVoid(cell: Cell, rules: Rules): boolean {
  const { minDepth, outlines } = rules.rule;
  if (cell.edit?.hide || (cell.depth >= minDepth && isBranchDropped(cell, rules))) return true;
  return outlines.length > 0 && isWhollyCarved(cell, rules);
}

/** For a cell that has stopped. */
export function isDrawn(cell: Cell, rules: Rules): boolean {
  const { rule, streams } = rules;
  if (cell.edit?.merge) return true;
  if (rule.spareDepth === 0 || cell.depth > rule.spareDepth) {
    const fill = rule.fillField ? chanceAt(cell, rule.fill, rule.fillField, rule.minDepth, streams.fill) : rule.fill;
    if (random(streams.fill, cell.key, Draw.fill) >= fill) return false;
  }
  return (
    Math.min(cell.size[0]!, cell.size[1]!, cell.size[2]!) >= rule.dropSize &&
    !isBranchDropped(cell, rules) &&
    (rule.outlines.length === 0 || !isCarved(cell, rules))
  );
}
