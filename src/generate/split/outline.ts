import type { Split } from "../../recipe/schema/recipe.ts";
import { Draw, random } from "../random.ts";
import { distanceTo } from "../region.ts";
import type { Cell } from "./cell.ts";
import type { Rules } from "./rules.ts";

type Outline = Split["outlines"][number];

/** How far the cell's centre lies inside what outline `index` removes; far outside if that spares the cell's branch. */
function intrusion(cell: Cell, outline: Outline, index: number, { streams }: Rules): number {
  if (outline.chance < 1 && random(streams.form, cell.branch, Draw.outline + index) >= outline.chance) return -Infinity;
  return (outline.mode === "keep" ? 1 : -1) * distanceTo(outline, cell.center, streams.form);
}

/** Whether a stopped cell goes. */
export const isCarved = (cell: Cell, rules: Rules) =>
  rules.rule.outlines.some((outline, index) => intrusion(cell, outline, index, rules) > 0);

/** Whether every part of a cell would go, so that it need not be split. */
export function isWhollyCarved(cell: Cell, rules: Rules): boolean {
  const { outlines, minDepth } = rules.rule;
  const knowsBranch = cell.depth >= minDepth;
  return outlines.some(
    (outline, index) => (knowsBranch || outline.chance === 1) && intrusion(cell, outline, index, rules) > cell.radius,
  );
}

const crosses = (cell: Cell, outline: Outline, index: number, rules: Rules) =>
  Math.abs(intrusion(cell, outline, index, rules)) < cell.radius;

export const isOnRim = (cell: Cell, rules: Rules) =>
  rules.rule.outlines.some((outline, index) => crosses(cell, outline, index, rules));

/** Whether a cell must split on, to follow an outline closely. */
export const needsRefining = (cell: Cell, rules: Rules) =>
  rules.rule.outlines.some((outline, index) => cell.depth < outline.refine && crosses(cell, outline, index, rules));
