/** A system, expanded into single shapes. */
import { vec3 } from "gl-matrix";
import { type Affine, columnOf, compose, fromColumns, lengthOf, scaling } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { mix, scramble } from "../../recipe/hash.ts";
import type { Workshop } from "../workshop.ts";
import { type Cell, childrenOf, ROOT_CELL, sizeOf } from "./cells.ts";
import { type IfsJob, isFinal, leafHalfOf } from "./job.ts";
import { materialOf } from "./paint.ts";
import { addPlaced } from "./placed.ts";

/** As shares of the whole. */
const [FINEST, COARSEST] = [1 / 4096, 1 / 8];
const COARSENING = 0.75;
const CELLS_PER_LEAF = 8;
/** As shares of the size at which cells stop: leaves closer than the first are one, and none is thinner than the second. */
const [CLOSEST, THINNEST] = [0.45, 0.4];
/** Leaves of a relief that overlap differ in height by up to this share, so that their tops never coincide. */
const RELIEF_GRAIN = 0.15;

/** The leaves; or none, if there are more than `most`. */
function collect(job: IfsJob, most: number, isLeaf: (cell: Cell) => boolean, isWanted?: (cell: Cell) => boolean) {
  const leaves: Cell[] = [];
  let cellsLeft = CELLS_PER_LEAF * most;
  const visit = (cell: Cell): boolean => {
    if (--cellsLeft < 0) return false;
    if (!isFinal(cell, job) && !isLeaf(cell)) return childrenOf(cell, job.system, job.implicit).every(visit);
    return isWanted?.(cell) === false || leaves.push(cell) <= most;
  };
  return visit(ROOT_CELL) ? leaves : undefined;
}

function collectToSize(job: IfsJob, most: number, size: number): Cell[] | undefined {
  const taken = new Set<number>();
  const isSmall = (cell: Cell) => sizeOf(cell, job.system) <= size;
  const square = (at: number) => Math.floor(at / (2 * CLOSEST * size));
  return collect(job, most, isSmall, (cell) => {
    if (!isSmall(cell)) return true;
    const { transform } = cell;
    const key = mix(mix(mix(0, square(transform[12]!)), square(transform[13]!)), square(transform[14]!)) >> 1;
    return taken.size < taken.add(key).size;
  });
}

/** The box along a thin one's longest side that holds it, and is at least `least` from its middle to each face. */
function thickened(box: Affine, least: number, isRelief: boolean): Affine {
  const sides = [columnOf(box, 0), columnOf(box, 1), isRelief ? ([0, 0, 0] as Vec3) : columnOf(box, 2)];
  const unit = (vector: Vec3) => vec3.scale([0, 0, 0], vector, 1 / lengthOf(vector)) as Vec3;
  const cross = (a: Vec3, b: Vec3) => vec3.cross([0, 0, 0], a, b) as Vec3;
  const longest = (vectors: Vec3[]) => vectors.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best));
  const along = unit(longest([...sides, [1e-12, 0, 0]]));
  const spares: Vec3[] = [
    [1e-12, 0, 0],
    [0, 1e-12, 0],
  ];
  const normal = isRelief
    ? ([0, 0, 1] as Vec3)
    : unit(longest([...sides, ...spares].map((side) => cross(along, side))));
  const axes = [along, cross(normal, along), normal];
  const reaches = axes.map((axis) => sides.reduce((sum, side) => sum + Math.abs(vec3.dot(side, axis)), 0));
  if (reaches.every((reach, at) => reach >= least || (isRelief && at === 2))) return box;
  const [x, y, z] = axes.map((axis, at) => vec3.scale([0, 0, 0], axis, Math.max(reaches[at]!, least)) as Vec3);
  return fromColumns(x!, y!, isRelief ? columnOf(box, 2) : z!, columnOf(box, 3));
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

/** As finely as the recipe asks; or, past `most` leaves, as finely as that allows. */
function looseLeaves(job: IfsJob, most: number): { leaves: Cell[]; size: number } {
  const wanted = Math.max(job.system.rule.minSize, FINEST);
  const asked = collectToSize(job, most, wanted);
  if (asked) return { leaves: asked, size: wanted };
  let best = { leaves: [ROOT_CELL], size: COARSEST };
  for (let size = 1; size > wanted; size *= COARSENING) {
    const leaves = collectToSize(job, most, size);
    if (!leaves) break;
    best = { leaves, size: Math.min(size, COARSEST) };
  }
  return best;
}

/** The very leaves of the implicit walk, down to the deepest level that has no more than `most`. */
function exactLeaves(job: IfsJob, most: number): Cell[] {
  let leaves = [ROOT_CELL];
  for (;;) {
    const open = leaves.filter((cell) => !isFinal(cell, job)).length;
    if (open === 0 || leaves.length + open * (job.system.maps.length - 1) > most) return leaves;
    leaves = leaves.flatMap((cell) => (isFinal(cell, job) ? cell : childrenOf(cell, job.system, job.implicit)));
  }
}

/** Adds up to `most` shapes, and gives the depth of the deepest. */
export function addLeaves(job: IfsJob, most: number, workshop: Workshop): number {
  const { system, implicit, paint } = job;
  const { leaves, size } = implicit ? { leaves: exactLeaves(job, most), size: 0 } : looseLeaves(job, most);
  const solid = scaling(leafHalfOf(system));
  let deepest = 0;
  for (const cell of leaves) {
    const toScene = compose(system.toScene, implicit ? compose(cell.transform, solid) : looseLeafOf(cell, job, size));
    workshop.loose.push(addPlaced(workshop, toScene, system.rule.shape === "sphere", materialOf(cell, system, paint)));
    deepest = Math.max(deepest, cell.depth);
  }
  return deepest;
}
