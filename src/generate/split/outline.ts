import type { Split } from "../../recipe/schema/recipe.ts";
import type { Cell } from "./cell.ts";

type Outline = Split["outlines"][number];

/** How far the cell's centre lies inside what the outline removes. */
const intrusion = (cell: Cell, outline: Outline) => (outline.mode === "keep" ? 1 : -1) * cell.distanceTo(outline);

/** Whether a stopped cell goes. */
export function isCarved(cell: Cell, { outlines }: Split): boolean {
  for (const outline of outlines) if (intrusion(cell, outline) > 0) return true;
  return false;
}

/** Whether every part of a cell would go, so that it need not be split. */
export function isWhollyCarved(cell: Cell, { outlines }: Split): boolean {
  for (const outline of outlines) if (intrusion(cell, outline) > cell.radius()) return true;
  return false;
}

/** Whether a cell must split on, to follow an outline closely. */
export function needsRefining(cell: Cell, { outlines }: Split): boolean {
  for (const outline of outlines) {
    if (cell.depth < outline.refine && Math.abs(cell.distanceTo(outline)) < cell.radius()) return true;
  }
  return false;
}
