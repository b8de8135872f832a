import type { Geometry } from "../generate/geometry.ts";
import { halfArea } from "../recipe/numbers.ts";

/** A box that grows to hold nodes. */
export class Bounds {
  readonly min = new Float64Array(3);
  readonly max = new Float64Array(3);

  constructor() {
    this.clear();
  }

  clear(): void {
    for (let axis = 0; axis < 3; axis++) {
      this.min[axis] = Infinity;
      this.max[axis] = -Infinity;
    }
  }

  addNode(geometry: Geometry, node: number): void {
    for (let axis = 0; axis < 3; axis++) this.#stretch(axis, geometry.min(node, axis), geometry.max(node, axis));
  }

  addPoint(...point: number[]): void {
    for (let axis = 0; axis < 3; axis++) this.#stretch(axis, point[axis]!, point[axis]!);
  }

  addBounds({ min, max }: Bounds): void {
    for (let axis = 0; axis < 3; axis++) this.#stretch(axis, min[axis]!, max[axis]!);
  }

  size(axis: number): number {
    return this.max[axis]! - this.min[axis]!;
  }

  /** Half the surface area. */
  area(): number {
    return halfArea(this.size(0), this.size(1), this.size(2));
  }

  #stretch(axis: number, low: number, high: number): void {
    if (low < this.min[axis]!) this.min[axis] = low;
    if (high > this.max[axis]!) this.max[axis] = high;
  }
}
