/** Decides whether a cell is cut, along which axis, and into how many. */
import type { Split } from "../../recipe/schema/recipe.ts";
import { Draw, pick, random } from "../random.ts";
import type { Cell } from "./cell.ts";
import { stopChance } from "./depth.ts";
import { chanceAt } from "./field.ts";
import { needsRefining } from "./outline.ts";
import type { Rules } from "./rules.ts";

/** Keeps a size that is a whole number of steps but for rounding from counting as one fewer. */
const SLACK = 1e-9;

/** The shortest side that a cut may leave. */
export const leastSideOf = ({ minSize, grid }: Split) =>
  grid > 0 ? Math.max(Math.ceil(minSize / grid - SLACK), 1) * grid : minSize;

function stopsByChance(cell: Cell, rules: Rules): boolean {
  const { rule, streams } = rules;
  if (cell.depth < rule.minDepth) return false;
  const chance = rule.stopField
    ? stopChance(chanceAt(cell, rule.stop, rule.stopField, rule.minDepth, streams.form), cell.parentSlices)
    : rules.stopChances[cell.parentSlices]!;
  return random(streams.form, cell.key, Draw.stop) < chance && !needsRefining(cell, rules);
}

function weightOf(cell: Cell, rule: Split, axis: number, least: number): number {
  const size = cell.size[axis]!;
  if (size === 0 || size < (2 - SLACK) * least || (rule.alternate && axis === cell.parentAxis)) return 0;
  let weight = rule.axes[axis]!;
  for (let factors = rule.lengthBias; factors > 0; factors--) weight *= size;
  return weight;
}

/** Says whether there is any axis to cut along. */
function chooseAxis(cell: Cell, { rule, streams }: Rules, least: number): boolean {
  const x = weightOf(cell, rule, 0, least);
  const y = weightOf(cell, rule, 1, least);
  const total = x + y + weightOf(cell, rule, 2, least);
  const drawn = random(streams.form, cell.key, Draw.axis) * total;
  // By arithmetic, since no processor can predict a branch on a random number.
  cell.axis = 2 - +(drawn < x) - +(drawn < x + y);
  return total > 0;
}

function chooseSlices(cell: Cell, { rule, streams }: Rules, least: number): void {
  const size = cell.size[cell.axis]!;
  const drawn =
    rule.slices.length > 1 ? pick(rule.slices, random(streams.form, cell.key, Draw.slices)) : rule.slices[0]!;
  cell.slices = least > 0 ? Math.min(drawn, Math.floor(size / least + SLACK)) : drawn;
  cell.hasTwins = rule.twins > 0 && random(streams.form, cell.key, Draw.twins) < rule.twins;
  if (cell.hasTwins && rule.grid > 0) {
    const steps = size / cell.slices / rule.grid;
    cell.hasTwins = Math.abs(steps - Math.round(steps)) < SLACK;
  }
}

/** Plans the cell's cut, and says whether it has one. */
export function planCut(cell: Cell, rules: Rules): boolean {
  const least = leastSideOf(rules.rule);
  cell.hasStopped ||=
    cell.edit?.merge === true ||
    cell.depth >= rules.rule.maxDepth ||
    stopsByChance(cell, rules) ||
    !chooseAxis(cell, rules, least);
  if (!cell.hasStopped) {
    chooseSlices(cell, rules, least);
    return true;
  }
  if (cell.extraCuts === 0) return false;
  // An edit asked for this cut, so the minimum size does not stand in its way.
  cell.extraCuts--;
  [cell.slices, cell.hasTwins] = [2, false];
  return chooseAxis(cell, rules, 0);
}
