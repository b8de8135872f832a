/**
 * A node with N children costs one test to save N when it is missed. So if it is hit more than (N - 1) / N of the
 * times that its parent is, it costs more than it saves, and its children move to its parent.
 */
import type { Geometry } from "../generate/geometry.ts";

/**
 * Thin sheets in a stack all pass the rule, since few rays run along them. But a camera can,
 * and it would then test every sheet. So push-up gives no node more children than this.
 */
const MOST_CHILDREN = 16;

function childCountOf(geometry: Geometry, pair: number): number {
  const [low, high] = [geometry.low(pair), geometry.high(pair)];
  return (
    (geometry.isDissolved(low) ? childCountOf(geometry, low) : 1) +
    (geometry.isDissolved(high) ? childCountOf(geometry, high) : 1)
  );
}

/** Works from the top down, and looks at each node once. */
export function pushUp(geometry: Geometry, root: number): void {
  /** Gives how many more children the parent can take afterwards. */
  function offer(node: number, parentArea: number, inPartition: boolean, room: number): number {
    if (geometry.isShape(node)) return room;
    if (!geometry.isDissolved(node)) {
      const count = childCountOf(geometry, node);
      const area = geometry.area(node);
      // The root of a partition always stays: the shortcuts leave through its links.
      if (area * count <= parentArea * (count - 1) || count - 1 > room || geometry.isPartition(node) !== inPartition) {
        offerBoth(node, area, geometry.isPartition(node), MOST_CHILDREN - count);
        return room;
      }
      geometry.dissolve(node);
      room -= count - 1;
    }
    return offerBoth(node, parentArea, inPartition, room);
  }

  function offerBoth(pair: number, parentArea: number, inPartition: boolean, room: number): number {
    const left = offer(geometry.low(pair), parentArea, inPartition, room);
    return offer(geometry.high(pair), parentArea, inPartition, left);
  }

  // With no room above it, the root stays.
  offer(root, 0, false, 0);
}
