/**
 * Where maps overlap heavily, a system has far more cells than it has places. Applying the maps to its points, and
 * keeping one point in each square of a grid, costs no more than the places do.
 */
import { apply, fixedPointOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { mix } from "../../recipe/hash.ts";
import type { System } from "./system.ts";

/** Of a map to a point, in one flood. */
const MOST_APPLICATIONS = 4e6;

/** A point of the attractor, by the endless chain of maps that leads to it from the root. */
export interface Address {
  map: number;
  /** Left out, the same map for ever. */
  rest?: Address;
  point: Vec3;
}

/** Says whether a point is the first in its square. Hashes of 31 bits are small integers to the engine, and seldom clash. */
export function gridOf(side: number): (x: number, y: number, z: number) => boolean {
  const taken = new Set<number>();
  return (x, y, z) =>
    taken.size <
    taken.add(mix(mix(mix(0, Math.floor(x / side)), Math.floor(y / side)), Math.floor(z / side)) >> 1).size;
}

/** A point in each square that the attractor reaches; or none, if there are more than `most`. */
export function flood({ maps }: System, side: number, most: number): Address[] | undefined {
  const isFirst = gridOf(side);
  const found = maps
    .map(({ map }, index): Address => ({ map: index, point: fixedPointOf(map) ?? [0, 0, 0] }))
    .filter(({ point }) => isFirst(...point));
  for (const rest of found) {
    if (found.length > Math.min(most, MOST_APPLICATIONS / maps.length)) return undefined;
    for (let map = 0; map < maps.length; map++) {
      const point = apply(maps[map]!.map, rest.point);
      if (isFirst(point[0], point[1], point[2])) found.push({ map, rest, point });
    }
  }
  return found;
}
