import { vec3 } from "gl-matrix";
import type { Box } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import { clamp } from "../recipe/numbers.ts";
import { plus } from "../recipe/vector.ts";
import type { Found, RayResult } from "./answers.ts";
import { search } from "./search.ts";
import type { Tree } from "./tree.ts";

/** A type of item, for the host. Each lies within its box. */
export interface Primitive<Item> {
  /** The distances at which a ray's line enters and leaves the item, if it does. The direction is of unit length. */
  spanOf(item: Item, origin: Vec3, direction: Vec3): readonly [number, number] | undefined;
  /** The point of its surface that is nearest to a point. */
  nearestOf(item: Item, point: Vec3): Vec3;
}

/** Where a ray enters a box, which is half open as in the shaders; Infinity if it does not. */
function entryOf({ min, max }: Box, origin: Vec3, inverse: number[]): number {
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const toLow = (min[axis]! - origin[axis]!) * inverse[axis]!;
    const toHigh = (max[axis]! - origin[axis]!) * inverse[axis]!;
    enter = Math.max(enter, Math.min(toLow, toHigh));
    leave = Math.min(leave, Math.max(toLow, toHigh));
  }
  return enter <= leave && leave > 0 ? enter : Infinity;
}

function squaredDistanceTo({ min, max }: Box, point: Vec3): number {
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) sum += (point[axis]! - clamp(point[axis]!, min[axis]!, max[axis]!)) ** 2;
  return sum;
}

/** The three questions, for a type of item that is written in TypeScript. They are answered at once, on this thread. */
export class HostQueries<Item> {
  constructor(
    readonly tree: Tree<Item>,
    private readonly primitive: Primitive<Item>,
  ) {}

  nearest(point: Vec3): Found<Item> | undefined {
    let [found, bound] = [undefined as Found<Item> | undefined, Infinity];
    const testLeaf = (item: Item, index: number) => {
      const nearest = this.primitive.nearestOf(item, point);
      const squared = vec3.squaredDistance(nearest, point);
      if (squared < bound) [found, bound] = [{ index, item, point: nearest, distance: Math.sqrt(squared) }, squared];
    };
    search(this.tree, { keyOf: (box) => squaredDistanceTo(box, point), bound: () => bound, testLeaf }, "point");
    return found;
  }

  firstHit(origin: Vec3, direction: Vec3): RayResult<Item> {
    return this.#cast(origin, direction, Infinity, false);
  }

  blocked(from: Vec3, to: Vec3): boolean {
    const toward = vec3.subtract([0, 0, 0], to, from) as Vec3;
    return this.#cast(from, toward, vec3.length(toward), true).index !== undefined;
  }

  #cast(origin: Vec3, toward: Vec3, limit: number, anyWillDo: boolean): RayResult<Item> {
    if (vec3.length(toward) === 0) return { nodesEntered: 0 };
    const direction = vec3.normalize([0, 0, 0], toward) as Vec3;
    const inverse = direction.map((run) => 1 / (run || 1e-20));
    let [found, nodesEntered] = [undefined as Found<Item> | undefined, 0];
    const testLeaf = (item: Item, index: number) => {
      const [enter, leave] = this.primitive.spanOf(item, origin, direction) ?? [-1, -1];
      const distance = enter >= 0 ? enter : leave;
      if ((enter < 0 && leave <= 0) || distance >= limit) return;
      limit = distance;
      found = { index, item, distance, point: plus(origin, direction, distance) };
      return anyWillDo ? "stop" : undefined;
    };
    const visit = (_: number, isInBound: boolean) => ((nodesEntered += Number(isInBound)), isInBound);
    search(
      this.tree,
      { keyOf: (box) => entryOf(box, origin, inverse), bound: () => limit, testLeaf, visit },
      direction,
    );
    return { ...found, nodesEntered } as RayResult<Item>;
  }
}
