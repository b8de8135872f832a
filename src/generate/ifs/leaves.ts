/** A system, expanded into single shapes. */
import { type Affine, columnOf, compose, scaling } from "../../recipe/affine.ts";
import { scramble } from "../../recipe/hash.ts";
import type { Workshop } from "../workshop.ts";
import { type Cell, childOf, childrenOf, ROOT_CELL, sizeOf } from "./cells.ts";
import { type Address, flood, gridOf } from "./flood.ts";
import { type IfsJob, isFinal, leafHalfOf } from "./job.ts";
import { materialOf } from "./paint.ts";
import { addPlaced } from "./placed.ts";
import { fuzzOf } from "./system.ts";
import { thickened } from "./thicken.ts";
import { weld } from "./weld.ts";

/** As shares of the whole. */
const [FINEST, COARSEST] = [1 / 4096, 1 / 4];
const REFINEMENT = 0.75;
const CELLS_PER_LEAF = 4;
/** As shares of the size at which cells stop: leaves closer than the first are one, and none is thinner than the second. */
const [CLOSEST, THINNEST] = [0.45, 0.4];
/** Leaves of a relief that overlap differ in height by up to this share, so that their tops never coincide. */
const RELIEF_GRAIN = 0.15;

interface Leaves {
  /** The size at which cells stop. */
  size: number;
  cells: Iterable<Cell>;
}

/** All cells down to the size that the recipe asks for; or none, if they are too many. */
function everyLeaf(job: IfsJob, most: number): Leaves | undefined {
  const size = Math.max(job.system.rule.minSize, FINEST);
  const [cells, isFirst] = [[] as Cell[], gridOf(2 * CLOSEST * size)];
  let visitsLeft = CELLS_PER_LEAF * most;
  const visit = (cell: Cell): boolean => {
    if (--visitsLeft < 0) return false;
    const isSmall = sizeOf(cell, job.system) <= size;
    if (!isSmall && !isFinal(cell, job)) return childrenOf(cell, job.system).every(visit);
    return (isSmall && !isFirst(...columnOf(cell.transform, 3))) || cells.push(cell) <= most;
  };
  return visit(ROOT_CELL) ? { size, cells } : undefined;
}

/** One leaf for each place, as finely as `most` allows. */
function floodedLeaves(job: IfsJob, most: number): Leaves {
  const { system } = job;
  const wanted = Math.max(system.rule.minSize, FINEST);
  let [size, addresses] = [Infinity, [{ map: 0, point: [0, 0, 0] }] as Address[]];
  for (let next = Math.max(COARSEST, wanted); size > wanted; next = Math.max(REFINEMENT * next, wanted)) {
    const found = flood(system, 2 * CLOSEST * next, most);
    if (!found) break;
    [size, addresses] = [next, found];
  }
  function* cells() {
    const met = new Set<number>();
    for (let address of addresses) {
      let cell = ROOT_CELL;
      for (; !isFinal(cell, job) && sizeOf(cell, system) > size; address = address.rest ?? address)
        cell = childOf(cell, address.map, system);
      if (met.size < met.add(cell.key).size) yield cell;
    }
  }
  return { size: Math.min(size, 1), cells: cells() };
}

/** A singular map flattens a cell to nothing, so these leaves are round or thickened. */
function looseLeafOf(cell: Cell, { system }: IfsJob, size: number): Affine {
  const { rule, isRelief, half } = system;
  const least = THINNEST * size * (1 - rule.gap);
  if (rule.shape === "sphere") {
    const radius = Math.max(sizeOf(cell, system) * (1 - rule.gap), least);
    return scaling([radius, radius, radius], columnOf(cell.transform, 3));
  }
  const [x, y, z] = leafHalfOf(system);
  const drop = isRelief ? (RELIEF_GRAIN * half[2] * (scramble(cell.key) >>> 0)) / 4294967296 : 0;
  return thickened(compose(cell.transform, scaling([x, y, z - drop], [0, 0, -drop])), least, isRelief);
}

/** The very leaves of the implicit walk, down to the deepest level that has no more than `most`. */
export function exactLeaves(job: IfsJob, most: number): Cell[] {
  let leaves = [ROOT_CELL];
  for (;;) {
    const open = leaves.filter((cell) => !isFinal(cell, job)).length;
    if (open === 0 || leaves.length + open * (job.system.maps.length - 1) > most) return leaves;
    leaves = leaves.flatMap((cell) => (isFinal(cell, job) ? cell : childrenOf(cell, job.system, job.implicit)));
  }
}

function addLeaves(job: IfsJob, cells: Iterable<Cell>, shapeOf: (cell: Cell) => Affine, workshop: Workshop): void {
  const { system, paint } = job;
  let deepest = 0;
  for (const cell of cells) {
    const toScene = compose(system.toScene, shapeOf(cell));
    workshop.loose.push(addPlaced(workshop, toScene, system.rule.shape === "sphere", materialOf(cell, system, paint)));
    deepest = Math.max(deepest, cell.depth);
  }
  workshop.depths.push(deepest);
}

export function addExactLeaves(job: IfsJob, cells: Cell[], workshop: Workshop): void {
  const { system } = job;
  const [solid, first] = [scaling(leafHalfOf(system)), workshop.geometry.nodeCount];
  addLeaves(job, cells, (cell) => compose(cell.transform, solid), workshop);
  if (system.rule.gap === 0) weld(workshop.geometry, workshop.geometry.shapes(first), fuzzOf(system.toScene));
}

/** Adds up to `most` shapes, for a system that the implicit walk cannot draw. */
export function addLooseLeaves(job: IfsJob, most: number, workshop: Workshop): void {
  const { cells, size } = everyLeaf(job, most) ?? floodedLeaves(job, most);
  addLeaves(job, cells, (cell) => looseLeafOf(cell, job, size), workshop);
}
