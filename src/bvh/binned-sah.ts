import { type Geometry, NONE } from "../generate/geometry.ts";
import { Bounds } from "./bounds.ts";

const MOST_BINS = 16;
/** Past this depth, lists are simply halved, so that no input makes the tree much deeper. */
const DEEPEST_SAH = 48;

const bins = Array.from({ length: MOST_BINS }, () => ({ bounds: new Bounds(), count: 0, costAbove: 0 }));
const swept = new Bounds();

/** Twice the centre of a node. */
const middleOf = (geometry: Geometry, node: number, axis: number) =>
  geometry.min(node, axis) + geometry.max(node, axis);

export interface Division {
  axis: number;
  isLow(node: number): boolean;
}

/** The cheapest way to part some nodes by the surface area heuristic; none if their centres all coincide. */
export function sahDivision(geometry: Geometry, nodes: Int32Array): Division | undefined {
  const binCount = Math.min(nodes.length, MOST_BINS);
  let best: Division | undefined;
  let bestCost = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (const node of nodes) {
      low = Math.min(low, middleOf(geometry, node, axis));
      high = Math.max(high, middleOf(geometry, node, axis));
    }
    if (low === high) continue;
    const scale = (binCount * 0.999999) / (high - low);
    const binOf = (node: number) => Math.floor((middleOf(geometry, node, axis) - low) * scale);
    for (let index = 0; index < binCount; index++) {
      bins[index]!.bounds.clear();
      bins[index]!.count = 0;
    }
    for (const node of nodes) {
      const bin = bins[binOf(node)]!;
      bin.bounds.addNode(geometry, node);
      bin.count++;
    }

    swept.clear();
    for (let index = binCount - 1, count = 0; index > 0; index--) {
      swept.addBounds(bins[index]!.bounds);
      count += bins[index]!.count;
      bins[index - 1]!.costAbove = swept.area() * count;
    }
    swept.clear();
    for (let index = 0, count = 0; index < binCount - 1; index++) {
      swept.addBounds(bins[index]!.bounds);
      count += bins[index]!.count;
      const cost = swept.area() * count + bins[index]!.costAbove;
      if (cost >= bestCost) continue;
      bestCost = cost;
      best = { axis, isLow: (node) => binOf(node) <= index };
    }
  }
  return best;
}

/** Joins nodes into one tree by binned SAH alone. It reorders `nodes`. */
export function buildBinnedSah(geometry: Geometry, nodes: Int32Array, depth = 0): number {
  if (nodes.length <= 1) return nodes[0] ?? NONE;
  const division = depth < DEEPEST_SAH ? sahDivision(geometry, nodes) : undefined;
  let lows = division ? 0 : nodes.length >> 1;
  for (let index = 0; division && index < nodes.length; index++) {
    const node = nodes[index]!;
    if (!division.isLow(node)) continue;
    nodes[index] = nodes[lows]!;
    nodes[lows++] = node;
  }
  const low = buildBinnedSah(geometry, nodes.subarray(0, lows), depth + 1);
  return joinApart(geometry, low, buildBinnedSah(geometry, nodes.subarray(lows), depth + 1));
}

/** Joins two nodes along the axis on which they overlap least for their size, which best says which a ray meets first. */
function joinApart(geometry: Geometry, a: number, b: number): number {
  let [bestAxis, bestLead] = [0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const sides = geometry.max(a, axis) - geometry.min(a, axis) + geometry.max(b, axis) - geometry.min(b, axis);
    const lead = (middleOf(geometry, b, axis) - middleOf(geometry, a, axis)) / (sides || 1e-30);
    if (Math.abs(lead) > Math.abs(bestLead)) [bestAxis, bestLead] = [axis, lead];
  }
  return bestLead < 0 ? geometry.join(b, a, bestAxis) : geometry.join(a, b, bestAxis);
}
