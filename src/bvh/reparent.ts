/**
 * With all boxes fixed, moves each node under the node of least area that contains it, where fewer rays test it.
 * A partition moves as a whole, and takes nothing in.
 */
import { type Geometry, NONE } from "../generate/geometry.ts";
import { buildBinnedSah } from "./binned-sah.ts";

/** Where boxes pile up, nearly all contain each other. A search stops after this many times log n, to keep to O(n log n). */
const STEPS_PER_LEVEL = 16;

function contains(geometry: Geometry, outer: number, inner: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (geometry.min(outer, axis) > geometry.min(inner, axis)) return false;
    if (geometry.max(outer, axis) < geometry.max(inner, axis)) return false;
  }
  return true;
}

/** For each node that can take children, those that it will have. */
export function chooseParents(geometry: Geometry, root: number): Map<number, number[]> {
  const steps = STEPS_PER_LEVEL * Math.log2(geometry.shapeCount);
  function bestParent(node: number, parent: number): number {
    // A parent is always larger than the node that moves, so none ends up below itself.
    const leastArea = geometry.isShape(node) ? -1 : geometry.area(node);
    let [best, stepsLeft] = [parent, steps];
    const search = (pair: number) => {
      if (stepsLeft-- < 0 || geometry.isPartition(pair) || !contains(geometry, pair, node)) return;
      const area = geometry.area(pair);
      if (area <= leastArea) return;
      if (!geometry.isDissolved(pair) && area < geometry.area(best)) best = pair;
      search(geometry.low(pair));
      search(geometry.high(pair));
    };
    search(root);
    return best;
  }

  const children = new Map<number, number[]>();
  const place = (parent: number) =>
    geometry.eachChild(parent, (child) => {
      const chosen = bestParent(child, parent);
      if (!children.get(chosen)?.push(child)) children.set(chosen, [child]);
      if (!geometry.isPartition(child)) place(child);
    });
  place(root);
  return children;
}

/** Gives the root of the new tree. Its boxes are fitted afresh, and a node that is left with one child or none is gone. */
export function reparent(geometry: Geometry, root: number): number {
  if (geometry.isPartition(root)) return root;
  const children = chooseParents(geometry, root);
  function rebuild(node: number): number {
    if (geometry.isPartition(node)) return node;
    const kept = (children.get(node) ?? []).map(rebuild).filter((child) => child !== NONE);
    return joinAsSiblings(geometry, Int32Array.from(kept));
  }
  return rebuild(root);
}

/** One node with these children. The pairs between only put them in order for each octant. */
export function joinAsSiblings(geometry: Geometry, nodes: Int32Array): number {
  const firstPair = geometry.nodeCount;
  const parent = buildBinnedSah(geometry, nodes);
  for (let pair = firstPair; pair < parent; pair++) geometry.dissolve(pair);
  return parent;
}
