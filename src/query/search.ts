/** The walk of `traversal/walk.wgsl` again, for searches that are written in TypeScript. It reads the same packed tree. */
import { ROOT } from "../../shaders/traversal/node.wgsl";
import { octantOf } from "../bvh/nodes.ts";
import type { Box } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import type { Tree } from "./tree.ts";

export interface Search<Item> {
  /** The best that anything in a box could score; lower is better. The box is used again, so do not keep it. */
  keyOf(box: Box): number;
  /** A node is entered only if its key is below this. */
  bound(): number;
  /** Each item is tested at most once. Returning "stop" ends the search. */
  testLeaf(item: Item, index: number): "stop" | void;
  /** Is told of every box test, and says whether to enter the node. Left out, all that are in bound are entered. */
  visit?(node: number, isInBound: boolean): boolean;
}

/** @param order A direction, to go front to back along it; "stored"; or "point", to go greedily down to a leaf first. */
export function search<Item>(tree: Tree<Item>, own: Search<Item>, order: Vec3 | "stored" | "point" = "stored"): void {
  const { nodes, indices } = tree;
  const box = nodes.box(ROOT);
  const enters = (node: number, key: number) => own.visit?.(node, key < own.bound()) ?? key < own.bound();
  const stopsAt = (leaf: number) => own.testLeaf(tree.itemAt(indices[leaf]!), indices[leaf]!) === "stop";

  let tested = ROOT;
  while (order === "point" && !nodes.isLeaf(tested)) {
    let [best, bestKey] = [ROOT, Infinity];
    for (const child of nodes.children(tested)) {
      const key = own.keyOf(nodes.box(child, box));
      if (enters(child, key) && (best === ROOT || key < bestKey)) [best, bestKey] = [child, key];
    }
    if ((tested = best) === ROOT) break;
  }
  if (tested !== ROOT && stopsAt(tested)) return;

  const octant = typeof order === "string" ? 0 : octantOf(order);
  for (let node = nodes.hitLink(ROOT, octant); node !== ROOT;) {
    const isEntered = enters(node, own.keyOf(nodes.box(node, box)));
    if (isEntered && nodes.isLeaf(node) && node !== tested && stopsAt(node)) return;
    node = isEntered && !nodes.isLeaf(node) ? nodes.hitLink(node, octant) : nodes.missLink(node, octant);
  }
}
