/** Builds a tree from the bottom up, along a Z curve through the centres of the nodes. */
import { type Geometry, NONE } from "../generate/geometry.ts";
import { Bounds } from "./bounds.ts";
import { sortedBy } from "./sort.ts";

const BITS_PER_AXIS = 10;

/** Puts two zeros before each of ten bits. */
function spread(bits: number): number {
  bits = (bits | (bits << 16)) & 0x030000ff;
  bits = (bits | (bits << 8)) & 0x0300f00f;
  bits = (bits | (bits << 4)) & 0x030c30c3;
  return (bits | (bits << 2)) & 0x09249249;
}

function alongCurve(geometry: Geometry, nodes: Int32Array) {
  const centers = new Bounds();
  const centerOf = (node: number, axis: number) => (geometry.min(node, axis) + geometry.max(node, axis)) / 2;
  for (const node of nodes) centers.addPoint(centerOf(node, 0), centerOf(node, 1), centerOf(node, 2));
  const scale = (2 ** BITS_PER_AXIS - 1) / (Math.max(centers.size(0), centers.size(1), centers.size(2)) || 1);
  const digitsOf = (node: number, axis: number) => spread((centerOf(node, axis) - centers.min[axis]!) * scale) << axis;
  const codeOf = (node: number) => digitsOf(node, 0) | digitsOf(node, 1) | digitsOf(node, 2);
  const sorted = sortedBy(nodes, codeOf);
  return { nodes: sorted, keys: sorted.map(codeOf) };
}

/** Neighbours on the curve are joined, those that share most of their codes first. The lowest nodes hold up to `leafSize`. */
export function buildMorton(geometry: Geometry, unsorted: Int32Array, leafSize: number): number {
  const { nodes, keys } = alongCurve(geometry, unsorted);
  /** The highest bit in which a code differs from the next. Equal codes are told apart by their places, below bit 0. */
  const gapAfter = (index: number) => {
    if (index + 1 === nodes.length) return Infinity;
    const differences = keys[index]! ^ keys[index + 1]!;
    return differences ? 31 - Math.clz32(differences) : -Math.clz32(index ^ (index + 1));
  };
  // Subtrees that wait for their high neighbour, with ever smaller gaps after them.
  const waiting: { node: number; size: number; gap: number }[] = [];
  nodes.forEach((node, index) => {
    const high = { node, size: 1, gap: gapAfter(index) };
    while (waiting.length > 0 && waiting.at(-1)!.gap < high.gap) {
      const low = waiting.pop()!;
      if (low.size + high.size <= leafSize)
        for (const part of [low, high]) if (part.size > 1) geometry.dissolve(part.node);
      high.node = geometry.join(low.node, high.node, Math.max(low.gap, 0) % 3);
      high.size += low.size;
    }
    waiting.push(high);
  });
  return waiting[0]?.node ?? NONE;
}
