/** Makes the parts of a planned cut. */
import { mix } from "../../recipe/hash.ts";
import { clamp } from "../../recipe/numbers.ts";
import { Draw, random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { HALVINGS } from "./depth.ts";
import { leastSideOf } from "./plan.ts";
import type { Rules } from "./rules.ts";

/** Past every part's index, so that a re-rolled key is no child's. */
const REROLL_SALT = 8;

/** How far along the cell's axis part `index` ends. */
function endOf(cell: Cell, { rule, streams }: Rules, index: number): number {
  const { slices } = cell;
  const size = cell.size[cell.axis]!;
  if (index === slices - 1) return size;
  const width = size / slices;
  if (cell.hasTwins) return (index + 1) * width;
  const least = cell.hasStopped ? 0 : leastSideOf(rule);
  const stray = slices === 2 ? rule.jitter * width : (rule.sliceJitter * width) / 2;
  let end = (index + 1) * width + stray * (2 * random(streams.form, cell.key, Draw.cut + index) - 1);
  if (rule.grid > 0 && least > 0) end = Math.round(end / rule.grid) * rule.grid;
  let furthest = size - (slices - 1 - index) * least;
  if (rule.grid > 0 && least > 0) furthest = Math.floor(furthest / rule.grid + 1e-9) * rule.grid;
  return clamp(end, cell.reached + least, furthest);
}

export function applyEdit(cell: Cell): void {
  const { edit } = cell;
  if (!edit) return;
  if (edit.reroll > 0) cell.key = mix(cell.key, REROLL_SALT + edit.reroll);
  cell.extraCuts = edit.split + (edit.merge ? 0 : cell.extraCuts);
  cell.material = edit.material ?? cell.material;
}

function startParts(cell: Cell, part: Cell, { rule }: Rules): void {
  for (let axis = 0; axis < 3; axis++) {
    part.min[axis] = cell.min[axis]!;
    part.max[axis] = cell.max[axis]!;
    part.size[axis] = cell.size[axis]!;
    if (rule.twins > 0) part.shift[axis] = cell.shift[axis]!;
    if (rule.kerf === 0) continue;
    part.lotMin[axis] = cell.lotMin[axis]!;
    part.lotMax[axis] = cell.lotMax[axis]!;
  }
  part.max[cell.axis] = cell.min[cell.axis]!;
  part.depth = cell.depth + HALVINGS[cell.slices]!;
  part.orderSpan = cell.orderSpan / cell.slices;
  part.parentAxis = cell.axis;
  part.parentSlices = cell.slices;
  cell.reached = 0;
}

/** Parts must be taken in order. Each starts exactly where the last one ended, so they tile the cell. */
export function partOf(cell: Cell, rules: Rules, index: number): Cell {
  const { axis, slices, hasTwins, child: part } = cell;
  if (index === 0) startParts(cell, part, rules);
  const isLast = index === slices - 1;
  const width = cell.size[axis]! / slices;
  const end = endOf(cell, rules, index);
  const low = (part.min[axis] = part.max[axis]!);
  const high = (part.max[axis] = isLast ? cell.max[axis]! : Math.min(cell.min[axis]! + end, cell.max[axis]!));
  part.size[axis] = hasTwins ? width : end - cell.reached;
  if (hasTwins) part.shift[axis] = cell.shift[axis]! + cell.reached;
  cell.reached = end;

  if (rules.rule.kerf > 0) {
    const verge = (rules.rule.kerf * width) / 2;
    part.lotMin[axis] = Math.max(cell.lotMin[axis]!, index === 0 ? low : low + verge);
    part.lotMax[axis] = Math.min(cell.lotMax[axis]!, isLast ? high : high - verge);
  }

  part.key = mix(cell.key, hasTwins ? 0 : index);
  part.order = cell.order + index * part.orderSpan;
  part.edits = cell.edits?.parts[index];
  part.extraCuts = cell.extraCuts;
  part.material = cell.material;
  part.hasStopped = cell.hasStopped;
  applyEdit(part);
  part.branch = part.depth <= rules.rule.minDepth ? part.key : cell.branch;
  return part;
}
