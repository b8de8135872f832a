import { wordsOf } from "../../shaders/struct.ts";
import { CHILD_BITS, IS_LEAF, KIND_SHIFT, Node, ROOT } from "../../shaders/traversal/node.wgsl";
import type { Box } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import { halfArea } from "../recipe/numbers.ts";

const word = wordsOf(Node);

/** Bit 0, 1 or 2 is set if the direction runs down X, Y or Z. */
export const octantOf = ([x, y, z]: Vec3) => Number(x < 0) | (Number(y < 0) << 1) | (Number(z < 0) << 2);

/** Reads a threaded tree on the host, as `traversal/node.wgsl` does in a shader. Node 0 is the root, and ends a walk. */
export class Nodes {
  readonly count: number;
  #floats: Float32Array;
  #words: Uint32Array;

  constructor(readonly bytes: ArrayBuffer) {
    this.count = bytes.byteLength / Node.bytes;
    [this.#floats, this.#words] = [new Float32Array(bytes), new Uint32Array(bytes)];
  }

  min(node: number, axis: number): number {
    return this.#floats[node * word.stride + word.min + axis]!;
  }

  max(node: number, axis: number): number {
    return this.#floats[node * word.stride + word.max + axis]!;
  }

  /** @param into Is filled and returned, so that a walk need not make a box for each node. */
  box(node: number, into: Box = { min: [0, 0, 0], max: [0, 0, 0] }): Box {
    for (let axis = 0; axis < 3; axis++) {
      into.min[axis] = this.min(node, axis);
      into.max[axis] = this.max(node, axis);
    }
    return into;
  }

  isLeaf(node: number): boolean {
    return this.#content(node) >= IS_LEAF;
  }

  kind(leaf: number): number {
    return (this.#content(leaf) - IS_LEAF) >> KIND_SHIFT;
  }

  /** The nearest child of a node that is not a leaf. */
  hitLink(node: number, octant: number): number {
    return this.#content(node) + (this.#link(node, octant) & ((1 << CHILD_BITS) - 1));
  }

  /** The next node, front to back, that is not below this one. */
  missLink(node: number, octant: number): number {
    return this.#link(node, octant) >>> CHILD_BITS;
  }

  children(node: number, octant = 0): number[] {
    const [children, end] = [[] as number[], this.missLink(node, octant)];
    if (this.isLeaf(node)) return children;
    for (let child = this.hitLink(node, octant); child !== end; child = this.missLink(child, octant))
      children.push(child);
    return children;
  }

  /** Half the surface area of a node's box. */
  area(node: number): number {
    const side = (axis: number) => this.max(node, axis) - this.min(node, axis);
    return halfArea(side(0), side(1), side(2));
  }

  /** The surface-area cost: the box tests to expect of a ray that crosses the root and searches the whole tree. */
  cost(): number {
    let sum = 0;
    for (let node = 0; node < this.count; node++) sum += this.area(node) * this.children(node).length;
    return sum && sum / this.area(ROOT);
  }

  #content(node: number): number {
    return this.#words[node * word.stride + word.content]!;
  }

  #link(node: number, octant: number): number {
    return this.#words[node * word.stride + word.links + octant]!;
  }
}
