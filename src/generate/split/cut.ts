import type { Split } from "../../recipe/schema/recipe.ts";
import { Draw, random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { power } from "./depth.ts";

export const NO_AXIS = -1;

function weightOf(cell: Cell, rule: Split, axis: number): number {
  const size = cell.size(axis);
  if (size === 0 || size < 2 * rule.minSize || (rule.alternate && axis === cell.parentAxis)) return 0;
  return rule.axes[axis]! * power(size, rule.lengthBias);
}

/** `NO_AXIS` if the cell cannot be cut. */
export function chooseAxis(cell: Cell, rule: Split): number {
  const x = weightOf(cell, rule, 0);
  const y = weightOf(cell, rule, 1);
  const total = x + y + weightOf(cell, rule, 2);
  if (total === 0) return NO_AXIS;
  const drawn = random(cell.key, Draw.axis) * total;
  return drawn < x ? 0 : drawn < x + y ? 1 : 2;
}

export function chooseSlices(cell: Cell, { slices, minSize }: Split, axis: number): number {
  const drawn = slices[Math.floor(random(cell.key, Draw.slices) * slices.length)]!;
  return minSize > 0 ? Math.min(drawn, Math.floor(cell.size(axis) / minSize)) : drawn;
}

/** Where part `index` of `slices` ends. */
export function cutPosition(cell: Cell, rule: Split, axis: number, slices: number, index: number): number {
  if (index === slices - 1) return cell.max[axis]!;
  const width = cell.size(axis) / slices;
  // A cut strays at most half a slice, and never so far as to leave a part under the minimum size.
  const stray =
    slices === 2
      ? Math.min(rule.jitter * width, width - rule.minSize)
      : Math.min(rule.sliceJitter * width, width - rule.minSize) / 2;
  return cell.min[axis]! + (index + 1) * width + stray * (2 * random(cell.key, Draw.cut + index) - 1);
}
