import type { Region } from "../../recipe/schema/recipe.ts";
import { distanceTo } from "../region.ts";

/** A box in the recursion. Millions pass through, so there is one of these for each level, and it is reused. */
export class Cell {
  readonly min = new Float64Array(3);
  readonly max = new Float64Array(3);
  /** A hash of the seed and the path from the root. */
  key = 0;
  /** The key of the last ancestor within the minimum depth. */
  branch = 0;
  /** In halvings: a cut into n adds log2(n). */
  depth = 0;
  /** The cut that made this cell. */
  parentAxis = -1;
  parentSlices = 2;
  #child?: Cell;

  /** The cell that holds each of this one's parts in turn. */
  get child(): Cell {
    return (this.#child ??= new Cell());
  }

  size(axis: number): number {
    return this.max[axis]! - this.min[axis]!;
  }

  center(axis: number): number {
    return (this.min[axis]! + this.max[axis]!) / 2;
  }

  /** From the centre to a corner. */
  radius(): number {
    const [x, y, z] = [this.size(0), this.size(1), this.size(2)];
    return Math.sqrt(x * x + y * y + z * z) / 2;
  }

  /** From the centre; negative inside the region. */
  distanceTo(region: Region): number {
    return distanceTo(region, this.center(0), this.center(1), this.center(2));
  }
}
