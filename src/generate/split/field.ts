import { clamp } from "../../recipe/numbers.ts";
import type { Field } from "../../recipe/schema/recipe.ts";
import { noise } from "../noise.ts";
import { lengthOf } from "../region.ts";
import type { Cell } from "./cell.ts";

/** A chance as it is at one cell. Twins all take it from where the first of them lies, so that they stay alike. */
export function chanceAt(cell: Cell, base: number, field: Field, minDepth: number, stream: number): number {
  const { center, shift } = cell;
  const [x, y, z] = [center[0]! - shift[0]!, center[1]! - shift[1]!, center[2]! - shift[2]!];
  const { byDepth, byPosition, byDistance, noiseSize } = field;
  let chance =
    base + byDepth * Math.max(cell.depth - minDepth, 0) + byPosition[0] * x + byPosition[1] * y + byPosition[2] * z;
  chance += byDistance * lengthOf(x - field.center[0], y - field.center[1], z - field.center[2]);
  if (field.noise > 0) chance += field.noise * (2 * noise(stream, x / noiseSize, y / noiseSize, z / noiseSize) - 1);
  return clamp(chance, 0, 1);
}
