/** Turns a tree into the threaded tree that the shaders walk. `traversal/node.wgsl` gives the format. */
import { wordsOf } from "../../shaders/struct.ts";
import { CHILD_BITS, IS_LEAF, KIND_SHIFT, Node, ROOT } from "../../shaders/traversal/node.wgsl";
import { type Geometry, NONE } from "../generate/geometry.ts";

const OCTANTS = 8;
/** A hit link reaches only this many children. */
const REACH = 1 << CHILD_BITS;
const { stride: STRIDE, min: MIN, max: MAX, content: CONTENT, home: HOME, links: LINKS } = wordsOf(Node);

/** A run of siblings is kept as its first node for each octant, and then its last. */
const [RUN, LAST] = [2 * OCTANTS, OCTANTS];
/** One run is open for each dissolved pair on a path, and no tree is this deep. */
const MOST_RUNS = 4096;

export interface ThreadedTree {
  /** An array of `Node`. Parents come before their children. */
  bytes: ArrayBuffer;
  nodeCount: number;
  /** For each threaded node, the node of the geometry that it stands for. */
  sources: Int32Array;
}

export function threadTree(geometry: Geometry, root: number): ThreadedTree {
  return new Threader(geometry, root).tree;
}

/** Puts a number in the bits of a leaf's hit links, which it has no other use for. */
export function tagLeaf({ bytes }: ThreadedTree, leaf: number, tag: number): void {
  const links = new Uint32Array(bytes, 4 * (leaf * STRIDE + LINKS), OCTANTS);
  for (let octant = 0; octant < OCTANTS; octant++) links[octant]! |= (tag >>> (CHILD_BITS * octant)) & (REACH - 1);
}

function countNodes(geometry: Geometry, node: number): number {
  if (geometry.isShape(node)) return 1;
  const below = countNodes(geometry, geometry.low(node)) + countNodes(geometry, geometry.high(node));
  return geometry.isDissolved(node) ? below : below + 1;
}

const runs = new Int32Array(RUN * MOST_RUNS);

class Threader {
  readonly tree: ThreadedTree;
  #words: Int32Array;
  #bounds: Int32Array;
  #count = 1;
  /** Children that were numbered ahead of their siblings, by their nodes in the geometry. */
  #leaders?: Map<number, number>;

  constructor(
    private readonly geometry: Geometry,
    root: number,
  ) {
    // The root is never a leaf, since no link may lead to it: a lone shape becomes its only child.
    const nodeCount = root === NONE ? 1 : Math.max(countNodes(geometry, root), 2);
    this.tree = { bytes: new ArrayBuffer(nodeCount * Node.bytes), nodeCount, sources: new Int32Array(nodeCount) };
    this.#words = new Int32Array(this.tree.bytes);
    this.#bounds = new Int32Array(geometry.bounds.buffer);
    this.tree.sources[ROOT] = root;
    if (root === NONE) return;
    this.#copyBounds(ROOT, root);
    this.#threadBelow(ROOT);
  }

  /** The node's own miss links are known by now, and its last children take them over. */
  #threadBelow(node: number): void {
    const { geometry } = this;
    const { sources } = this.tree;
    const [words, source, at, first] = [this.#words, sources[node]!, node * STRIDE, this.#count];
    if (geometry.isShape(source)) this.#chain(source, 0);
    else this.#chainPair(source, 0);
    if (this.#count - first > REACH) this.#chainLeadersFirst(source, first);

    words[at + CONTENT] = first;
    for (let octant = 0; octant < OCTANTS; octant++) {
      words[runs[LAST + octant]! * STRIDE + LINKS + octant] = words[at + LINKS + octant]!;
      words[at + LINKS + octant]! |= runs[octant]! - first;
    }
    const isPartition = geometry.isPartition(source);
    for (let child = first, end = this.#count; child < end; child++) {
      const own = sources[child]!;
      this.#copyBounds(child, own);
      words[child * STRIDE + HOME] = isPartition ? words[at + HOME]! : child;
      if (!geometry.isShape(own)) this.#threadBelow(child);
      else words[child * STRIDE + CONTENT] = IS_LEAF | (geometry.kind(own) << KIND_SHIFT) | geometry.material(own);
    }
  }

  /** Numbers the children that a node of the geometry stands for, and links them into the run at `at`. */
  #chain(source: number, at: number): void {
    if (this.geometry.isDissolved(source)) return this.#chainPair(source, at);
    const node = this.#leaders?.get(source) ?? this.#count++;
    this.tree.sources[node] = source;
    for (let end = 0; end < RUN; end++) runs[at + end] = node;
  }

  #chainPair(pair: number, low: number): void {
    const { geometry } = this;
    const [words, high, axis] = [this.#words, low + RUN, geometry.axis(pair)];
    this.#chain(geometry.low(pair), low);
    this.#chain(geometry.high(pair), high);
    for (let octant = 0; octant < OCTANTS; octant++) {
      const swap = ((octant >> axis) & 1) * RUN;
      const [near, far] = [low + swap + octant, high - swap + octant];
      words[runs[near + LAST]! * STRIDE + LINKS + octant] = runs[far]! << CHILD_BITS;
      runs[low + octant] = runs[near]!;
      runs[low + LAST + octant] = runs[far + LAST]!;
    }
  }

  /** However many children there are, at most eight come first in some octant. They go where hit links reach. */
  #chainLeadersFirst(pair: number, first: number): void {
    const leaders = new Set(runs.subarray(0, OCTANTS).map((node) => this.tree.sources[node]!));
    this.#leaders = new Map([...leaders].map((source, index) => [source, first + index]));
    this.#count = first + leaders.size;
    this.#chainPair(pair, 0);
    this.#leaders = undefined;
  }

  #copyBounds(node: number, source: number): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#words[node * STRIDE + MIN + axis] = this.#bounds[6 * source + axis]!;
      this.#words[node * STRIDE + MAX + axis] = this.#bounds[6 * source + 3 + axis]!;
    }
  }
}
