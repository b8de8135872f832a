/** Turns a binary tree into the threaded tree that the shaders walk. `traversal/node.wgsl` gives the format. */
import { CHILD_BITS, IS_LEAF, KIND_SHIFT, Node, ROOT } from "../../shaders/traversal/node.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import { type Geometry, NONE } from "../generate/geometry.ts";

const OCTANTS = 8;
const MOST_CHILDREN = 1 << CHILD_BITS;
const { stride: STRIDE, min: MIN, max: MAX, content: CONTENT, home: HOME, links: LINKS } = wordsOf(Node);

/**
 * A pair that is hit more often than this, once its parent is, costs more tests than it saves,
 * and its two nodes are pushed up into the parent.
 */
const PUSH_UP_CHANCE = 0.5;

/**
 * A child's place in the order of each octant is kept in one number, four bits an octant.
 * These hold a 1 for each octant whose rays run up an axis, and for each whose rays run down it.
 */
const RUNS_DOWN = [0x10101010, 0x11001100, 0x11110000];
const RUNS_UP = RUNS_DOWN.map((down) => 0x11111111 - down);

export interface ThreadedTree {
  /** An array of `Node`. */
  bytes: ArrayBuffer;
  nodeCount: number;
  /** For each threaded node, the node of the geometry that it stands for. */
  sources: Int32Array;
}

export function threadTree(geometry: Geometry, root: number, pushUpChance = PUSH_UP_CHANCE): ThreadedTree {
  return new Threader(geometry, pushUpChance).thread(root);
}

class Threader {
  #sources: Int32Array;
  #places: Int32Array;
  /** For each threaded node, where its children start and how many there are. */
  #firstChild: Int32Array;
  #childCount: Uint8Array;
  #count = 1;
  /** How many more children the node being gathered can take. */
  #room = 0;
  /** For each place in the order, and each octant: the link that leads to the child there. */
  #order = new Int32Array((MOST_CHILDREN + 1) * OCTANTS);

  constructor(
    private readonly geometry: Geometry,
    private readonly pushUpChance: number,
  ) {
    const most = 2 * geometry.shapeCount + 1;
    this.#sources = new Int32Array(most);
    this.#places = new Int32Array(most);
    this.#firstChild = new Int32Array(most);
    this.#childCount = new Uint8Array(most);
  }

  thread(root: number): ThreadedTree {
    this.#sources[ROOT] = root;
    if (root !== NONE) this.#arrange(ROOT);
    const bytes = new ArrayBuffer(this.#count * Node.bytes);
    if (root !== NONE) this.#write(new Int32Array(bytes));
    return { bytes, nodeCount: this.#count, sources: this.#sources.subarray(0, this.#count) };
  }

  /** Chooses a node's children and numbers them side by side, then does the same below. */
  #arrange(node: number): void {
    const { geometry } = this;
    const source = this.#sources[node]!;
    const first = (this.#firstChild[node] = this.#count);
    this.#room = MOST_CHILDREN - 1;
    // The root is never a leaf, since no link may lead to it: a lone shape becomes its only child.
    if (geometry.isShape(source)) this.#sources[this.#count++] = source;
    else this.#gatherPair(source, this.pushUpChance * geometry.area(source), geometry.isPartition(source));
    const end = this.#count;
    this.#childCount[node] = end - first;
    for (let child = first; child < end; child++) if (!geometry.isShape(this.#sources[child]!)) this.#arrange(child);
  }

  #gatherPair(pair: number, areaLimit: number, inPartition: boolean): void {
    const { geometry } = this;
    this.#room--;
    const first = this.#count;
    this.#gather(geometry.low(pair), areaLimit, inPartition);
    const middle = this.#count;
    this.#gather(geometry.high(pair), areaLimit, inPartition);
    const end = this.#count;
    const axis = geometry.axis(pair);
    for (let child = first; child < middle; child++) this.#places[child]! += Math.imul(end - middle, RUNS_DOWN[axis]!);
    for (let child = middle; child < end; child++) this.#places[child]! += Math.imul(middle - first, RUNS_UP[axis]!);
  }

  #gather(source: number, areaLimit: number, inPartition: boolean): void {
    const { geometry } = this;
    // The root of a partition always stays: the shortcuts leave through its links.
    const mayGo = !geometry.isShape(source) && this.#room > 0 && geometry.isPartition(source) === inPartition;
    if (mayGo && geometry.area(source) > areaLimit) this.#gatherPair(source, areaLimit, inPartition);
    else this.#sources[this.#count++] = source;
  }

  /** Parents come before their children, so a node's miss links are known by the time its children need them. */
  #write(words: Int32Array): void {
    const { geometry } = this;
    const bounds = new Int32Array(geometry.bounds.buffer);
    for (let node = 0; node < this.#count; node++) {
      const at = node * STRIDE;
      const source = this.#sources[node]!;
      for (let axis = 0; axis < 3; axis++) {
        words[at + MIN + axis] = bounds[6 * source + axis]!;
        words[at + MAX + axis] = bounds[6 * source + 3 + axis]!;
      }
      if (this.#childCount[node] === 0) {
        words[at + CONTENT] = IS_LEAF | (geometry.kind(source) << KIND_SHIFT) | geometry.material(source);
      } else {
        this.#link(words, node, geometry.isPartition(source));
      }
    }
  }

  #link(words: Int32Array, node: number, isPartition: boolean): void {
    const at = node * STRIDE;
    const first = this.#firstChild[node]!;
    const count = this.#childCount[node]!;
    const order = this.#order;
    const places = this.#places;
    words[at + CONTENT] = first;
    for (let child = first; child < first + count; child++) {
      words[child * STRIDE + HOME] = isPartition ? words[at + HOME]! : child;
      for (let octant = 0, rest = places[child]!; octant < OCTANTS; octant++, rest >>>= 4) {
        order[(rest & 15) * OCTANTS + octant] = child << CHILD_BITS;
      }
    }
    for (let octant = 0; octant < OCTANTS; octant++) {
      const missLink = (order[count * OCTANTS + octant] = words[at + LINKS + octant]!);
      words[at + LINKS + octant] = missLink | ((order[octant]! >>> CHILD_BITS) - first);
    }
    for (let child = first; child < first + count; child++) {
      const links = child * STRIDE + LINKS;
      for (let octant = 0, rest = places[child]!; octant < OCTANTS; octant++, rest >>>= 4) {
        words[links + octant] = order[((rest & 15) + 1) * OCTANTS + octant]!;
      }
    }
  }
}
