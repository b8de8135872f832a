import { mix } from "../../recipe/hash.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import type { Geometry } from "../geometry.ts";
import type { MaterialTable } from "../materials.ts";
import type { Streams } from "../random.ts";
import { type Cell, type Lottery, lotteryOf, wins } from "./cells.ts";
import { type Implicit, implicitOf } from "./implicit.ts";
import { type Paint, paintOf } from "./paint.ts";
import { type System, systemOf } from "./system.ts";

/** All that is worked out about one of a scene's systems. */
export interface IfsJob {
  system: System;
  /** If the implicit walk can draw it. */
  implicit?: Implicit;
  paint: Paint;
  stop: Lottery;
}

export type ImplicitJob = Required<IfsJob>;

/** @param number Which of the scene's systems this is. */
export function ifsJob(
  rule: Ifs,
  material: string | undefined,
  number: number,
  { materials, streams }: { materials: MaterialTable; streams: Streams },
): IfsJob {
  const system = systemOf(rule);
  return {
    system,
    implicit: implicitOf(system),
    paint: paintOf(system, material, materials, mix(streams.color, number)),
    stop: lotteryOf(mix(streams.form, number), rule.stop),
  };
}

/** Whether a cell is a leaf, by all but the size at which an expanded system stops. */
export function isFinal(cell: Cell, { system: { rule }, implicit, stop }: IfsJob): boolean {
  if (cell.depth >= rule.maxDepth || (implicit && cell.shrinkage >= implicit.maxShrinkage)) return true;
  return cell.depth >= rule.minDepth && wins(cell.key, stop);
}

/** Half the size of a leaf, in its own space. A gap leaves a relief's thickness alone. */
export const leafHalfOf = ({ half, isRelief, rule }: System) =>
  half.map((side, axis) => (isRelief && axis === 2 ? side : side * (1 - rule.gap))) as System["half"];

/** How many leaves the implicit walk has; the number to expect, where cells stop by chance. */
export function leafCountOf({ system: { rule }, implicit }: ImplicitJob): number {
  let [leaves, open] = [0, new Map([[0, 1]])];
  for (let depth = 1; open.size > 0; depth++) {
    const next = new Map<number, number>();
    for (const [above, count] of open) {
      for (const own of implicit.shrinkages) {
        const isLast = depth >= rule.maxDepth || above + own >= implicit.maxShrinkage;
        const stopping = isLast ? 1 : depth >= rule.minDepth ? rule.stop : 0;
        leaves += count * stopping;
        if (stopping < 1) next.set(above + own, (next.get(above + own) ?? 0) + count * (1 - stopping));
      }
    }
    open = next;
  }
  return Math.round(leaves);
}

/** With the leaves of implicit systems, each of which is one shape of the geometry. */
export const shapeCountOf = ({ geometry, systems }: { geometry: Geometry; systems: Map<number, ImplicitJob> }) =>
  [...systems.values()].reduce((sum, job) => sum + leafCountOf(job) - 1, geometry.shapeCount);
