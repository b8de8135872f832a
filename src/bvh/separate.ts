/**
 * Finds the planes that part a list of boxes without cutting one, so that a list which is a partition,
 * such as an exported split box, gets the same shortcuts as a generated one.
 */
import { type Geometry, NONE } from "../generate/geometry.ts";
import { buildBinnedSah, sahDivision } from "./binned-sah.ts";
import { Bounds } from "./bounds.ts";
import { sortedBy } from "./sort.ts";

/** Planes that only peel a few boxes off would make a deep, slow tree, so a path gets only so many. */
const MOST_PEELS = 24;
const PEEL_SHARE = 1 / 16;
/** How many divisions on a path may go by SAH in the hope of finding planes below them. */
const MOST_OVERLAPS = 6;

const bounds = new Bounds();

interface Lists {
  geometry: Geometry;
  /** The same nodes three times, sorted by their low side on each axis. */
  sorted: Int32Array[];
  isLow: Uint8Array;
  spare: Int32Array;
}

/** Joins nodes into one tree: at a plane between them where there is one, and by binned SAH where not. */
export function buildSeparated(geometry: Geometry, nodes: Int32Array): number {
  if (nodes.length === 0) return NONE;
  const sorted = [0, 1, 2].map((axis) => sortedAlong(geometry, nodes, axis));
  return build({ geometry, sorted, isLow: new Uint8Array(geometry.nodeCount), spare: nodes }, 0, nodes.length, 0, 0);
}

function sortedAlong(geometry: Geometry, nodes: Int32Array, axis: number): Int32Array {
  const bits = new Int32Array(geometry.bounds.buffer);
  // The bits of a float are in the order of its value, once those of a negative one are flipped.
  const inOrder = (float: number) => (float < 0 ? float ^ 0x7fffffff : float);
  return sortedBy(nodes, (node) => inOrder(bits[6 * node + axis]!));
}

/** The best clear plane, by the surface area heuristic on the two cells that it makes. */
function findPlane({ geometry, sorted }: Lists, start: number, end: number) {
  bounds.clear();
  for (let index = start; index < end; index++) bounds.addNode(geometry, sorted[0]![index]!);
  let best: { axis: number; middle: number } | undefined;
  let bestCost = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const nodes = sorted[axis]!;
    const face = bounds.size((axis + 1) % 3) * bounds.size((axis + 2) % 3);
    const girth = bounds.size((axis + 1) % 3) + bounds.size((axis + 2) % 3);
    let reach = geometry.max(nodes[start]!, axis);
    for (let middle = start + 1; middle < end; middle++) {
      const next = geometry.min(nodes[middle]!, axis);
      if (reach <= next) {
        const cost =
          (face + girth * (reach - bounds.min[axis]!)) * (middle - start) +
          (face + girth * (bounds.max[axis]! - next)) * (end - middle);
        if (cost < bestCost) [best, bestCost] = [{ axis, middle }, cost];
      }
      reach = Math.max(reach, geometry.max(nodes[middle]!, axis));
    }
  }
  return best;
}

/** Moves the nodes marked low to the front of each list, keeping their order. Returns where the others start. */
function partLists({ sorted, isLow, spare }: Lists, start: number, end: number): number {
  let lows = start;
  for (const nodes of sorted) {
    let highs = 0;
    lows = start;
    for (let index = start; index < end; index++) {
      const node = nodes[index]!;
      if (isLow[node]) nodes[lows++] = node;
      else spare[highs++] = node;
    }
    for (let index = 0; index < highs; index++) nodes[lows + index] = spare[index]!;
  }
  return lows;
}

function build(lists: Lists, start: number, end: number, peels: number, overlaps: number): number {
  const { geometry, sorted, isLow } = lists;
  if (end - start === 1) return sorted[0]![start]!;
  const plane = peels < MOST_PEELS ? findPlane(lists, start, end) : undefined;
  let axis: number;
  if (plane) {
    axis = plane.axis;
    for (let index = start; index < end; index++) isLow[sorted[axis]![index]!] = Number(index < plane.middle);
  } else {
    const nodes = sorted[0]!.subarray(start, end);
    const division = overlaps++ < MOST_OVERLAPS ? sahDivision(geometry, nodes) : undefined;
    if (!division) return buildBinnedSah(geometry, nodes);
    axis = division.axis;
    for (const node of nodes) isLow[node] = Number(division.isLow(node));
  }
  const middle = partLists(lists, start, end);
  if (Math.min(middle - start, end - middle) < PEEL_SHARE * (end - start)) peels++;
  const low = build(lists, start, middle, peels, overlaps);
  return geometry.join(low, build(lists, middle, end, peels, overlaps), axis);
}
