/** The parts of a tree that the lab draws. */
import type { Step } from "../../shaders/lab/watch.wgsl";
import { ROOT } from "../../shaders/traversal/node.wgsl";
import { type Nodes, octantOf } from "../bvh/nodes.ts";
import type { Box } from "../generate/geometry.ts";
import type { Tree } from "../query/tree.ts";
import type { Vec3 } from "../recipe/color.ts";

export interface Level {
  /** The largest, if there are too many to draw. */
  boxes: Box[];
  count: number;
  deepest: number;
}

export function levelOf(nodes: Nodes, level: number, mostBoxes: number): Level {
  let [chosen, deepest] = [[ROOT], 0];
  for (let row = [ROOT]; (row = row.flatMap((node) => nodes.children(node))).length > 0;)
    if (++deepest <= level) chosen = row;
  const largest = chosen.length > mostBoxes ? chosen.toSorted((a, b) => nodes.area(b) - nodes.area(a)) : chosen;
  return { boxes: largest.slice(0, mostBoxes).map((node) => nodes.box(node)), count: chosen.length, deepest };
}

/** A node that a walk tested, or that a link from one leads to. */
export interface Stop {
  box: Box;
  parent: number;
  depth: number;
  /** Its place across a diagram, in which each end of a branch has a column. */
  column: number;
  isLeaf: boolean;
  /** A leaf has no hit link, and a walk with a stack follows none. */
  hitLink?: number;
  missLink?: number;
}

export interface Tour {
  origin: Vec3;
  direction: Vec3;
  /** The last has no node and says how the walk ended, unless it was too long to follow. */
  steps: Step[];
  stops: Map<number, Stop>;
}

export function tourOf({ nodes, plan }: Tree, steps: Step[]): Tour {
  const [origin, direction] = [steps[0]!.origin as Vec3, steps[0]!.direction as Vec3];
  const octant = plan.walk === "one-set" || plan.walk === "everything" ? 0 : octantOf(direction);
  const tested = new Set(steps.map(({ node }) => node));
  const linksOf = (node: number) =>
    plan.walk === "stack"
      ? {}
      : {
          hitLink: nodes.isLeaf(node) ? undefined : nodes.hitLink(node, octant),
          missLink: nodes.missLink(node, octant),
        };
  const shown = new Set([...tested].flatMap((node) => [node, ...Object.values(linksOf(node))]));
  const stops = new Map<number, Stop>();
  let columns = 0;
  function add(node: number, parent: number, depth: number): number {
    const below = nodes.children(node, octant).filter((child) => shown.has(child));
    const places = below.map((child) => add(child, node, depth + 1));
    const column = places.length ? (places[0]! + places.at(-1)!) / 2 : columns++;
    stops.set(node, { box: nodes.box(node), parent, depth, column, isLeaf: nodes.isLeaf(node), ...linksOf(node) });
    return column;
  }
  add(ROOT, ROOT, 0);
  return { origin, direction, steps, stops };
}
