/**
 * Slides each cut of a finished tree to and fro, and stretches what lies on either side to fit.
 * The cells stay the same cells, so nothing jumps as the phase goes round.
 */
import { CYLINDER, SPHERE } from "../../../shaders/shapes/kinds.wgsl";
import type { Vec3 } from "../../recipe/color.ts";
import type { Split } from "../../recipe/schema/recipe.ts";
import { type Box, familyOf, type Geometry, NONE, variantOf } from "../geometry.ts";
import { squared } from "../shapes.ts";

/** Cells of nearly the same size, as mirrored ones are, get nearly the same phase; others any. */
const PHASE_PER_SIZE = 23;

/** Like a sine of some turns, but from two parabolas, which every engine works out alike. */
function wave(turns: number): number {
  const half = 2 * (turns - Math.floor(turns)) - 1;
  return 4 * half * (1 - Math.abs(half));
}

const girthOf = ({ min, max }: Box) => max[0] - min[0] + max[1] - min[1] + max[2] - min[2];

/** Where a coordinate of one range lies in another. The ends are kept exactly, so neighbours still only touch. */
const carried = (at: number, from: number, to: number, start: number, end: number) =>
  at <= from ? start : at >= to ? end : Math.min(start + ((at - from) / (to - from)) * (end - start), end);

export function slideCuts(geometry: Geometry, root: number, rule: Split): void {
  const whole = girthOf(rule) || 1;
  /** `before` is a cell that holds the node, and `after` is where that cell has gone. */
  function move(node: number, before: Box, after: Box): void {
    const own = geometry.corners(node);
    const corner = (point: Vec3) =>
      point.map((at, axis) =>
        carried(at, before.min[axis]!, before.max[axis]!, after.min[axis]!, after.max[axis]!),
      ) as Vec3;
    const moved = { min: corner(own.min), max: corner(own.max) };
    if (geometry.isShape(node)) {
      const kind = geometry.kind(node);
      const isRound = kind === SPHERE || familyOf(kind) === CYLINDER;
      const { min, max } = isRound ? squared(moved.min, moved.max, kind === SPHERE ? NONE : variantOf(kind)) : moved;
      return geometry.setBounds(node, min, max);
    }
    const [low, high, axis] = [geometry.low(node), geometry.high(node), geometry.axis(node)];
    const cut = (geometry.max(low, axis) + geometry.min(high, axis)) / 2;
    const [start, end] = [moved.min[axis]!, moved.max[axis]!];
    const resting = carried(cut, own.min[axis]!, own.max[axis]!, start, end);
    // Cuts move toward or away from the middle together, so that a mirrored box stays mirrored.
    const aside = cut - (rule.min[axis]! + rule.max[axis]!) / 2;
    const outward = Math.abs(aside) < 1e-6 * whole && Object.values(rule.mirror)[axis] ? 0 : aside < 0 ? -1 : 1;
    const swing = rule.slide * outward * wave(rule.slidePhase + (PHASE_PER_SIZE * girthOf(own)) / whole);
    const slid = resting + (swing * (resting - start) * (end - resting)) / (end - start || 1);
    const part = (box: Box, side: "min" | "max", at: number) => ({ ...box, [side]: box[side].with(axis, at) });
    move(low, part(own, "max", cut), part(moved, "max", slid));
    move(high, part(own, "min", cut), part(moved, "min", slid));
    geometry.refit(node);
  }
  move(root, geometry.corners(root), geometry.corners(root));
}
