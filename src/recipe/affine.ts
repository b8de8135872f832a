/** Affine maps, as 4 x 4 matrices by columns in double precision. Only arithmetic that IEEE 754 fixes is used. */
import { mat4, vec3 } from "gl-matrix";
import type { Vec3 } from "./color.ts";

export type Affine = number[];

/** A map as a recipe holds it: `scale` times the matrix of rows `x`, `y` and `z`, and then `offset`. */
export type MapSettings = Record<"x" | "y" | "z" | "offset", Vec3> & { scale: number };

/** The fraction makes the engine hold it as doubles from the start. */
const blank = () => [0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];

export function fromColumns(...columns: [x: Vec3, y: Vec3, z: Vec3, offset: Vec3]): Affine {
  const map = blank();
  for (let column = 0; column < 4; column++)
    for (let row = 0; row < 3; row++) map[4 * column + row] = columns[column]![row]!;
  return map;
}

export const scaling = ([x, y, z]: Vec3, offset: Vec3 = [0, 0, 0]) =>
  fromColumns([x, 0, 0], [0, y, 0], [0, 0, z], offset);

export const IDENTITY = scaling([1, 1, 1]);

/** Column 3 is the offset. */
export const columnOf = (map: Affine, column: number): Vec3 => [
  map[4 * column]!,
  map[4 * column + 1]!,
  map[4 * column + 2]!,
];

export const rowOf = (map: Affine, row: number): Vec3 => [map[row]!, map[row + 4]!, map[row + 8]!];

/** The last is applied first. */
export function compose(outer: Affine, inner: Affine, innermost?: Affine): Affine {
  const map = mat4.multiply(blank(), outer, inner) as Affine;
  return innermost ? (mat4.multiply(map, map, innermost) as Affine) : map;
}

export const inverseOf = (map: Affine) => (mat4.invert(blank(), map) as Affine | null) ?? undefined;

export const apply = (map: Affine, point: Vec3) => vec3.transformMat4([0, 0, 0], point, map) as Vec3;

export const lengthOf = (vector: Vec3) => Math.sqrt(vec3.dot(vector, vector));

export const distanceBetween = (a: Vec3, b: Vec3) => Math.sqrt(vec3.squaredDistance(a, b));

/** A flat map keeps only what it does to X and Y. */
export function affineOf({ scale, x, y, z, offset }: MapSettings, isFlat: boolean): Affine {
  const column = (at: 0 | 1 | 2): Vec3 =>
    isFlat && at === 2 ? [0, 0, 0] : [scale * x[at], scale * y[at], isFlat ? 0 : scale * z[at]];
  return fromColumns(column(0), column(1), column(2), [offset[0], offset[1], isFlat ? 0 : offset[2]]);
}

/** To seven decimals, which keeps links short. */
export function settingsOf(map: Affine): MapSettings {
  const round = (vector: Vec3) => vector.map((value) => Number(value.toFixed(7)) || 0) as Vec3;
  const [x, y, z] = [0, 1, 2].map((row) => round(rowOf(map, row))) as [Vec3, Vec3, Vec3];
  return { scale: 1, x, y, z, offset: round(columnOf(map, 3)) };
}

/** The point that a map leaves where it is, if there is just one. */
export function fixedPointOf(map: Affine): Vec3 | undefined {
  const inverse = inverseOf(map.map((value, at) => (at === 15 ? 1 : value - IDENTITY[at]!)));
  return inverse && columnOf(inverse, 3);
}

/** The most that a map lengthens any line: its largest singular value, or a hair more. */
export function stretchOf(map: Affine): number {
  const [x, y, z] = [columnOf(map, 0), columnOf(map, 1), columnOf(map, 2)];
  const [xx, yy, zz, xy, yz, zx] = [
    vec3.dot(x, x),
    vec3.dot(y, y),
    vec3.dot(z, z),
    vec3.dot(x, y),
    vec3.dot(y, z),
    vec3.dot(z, x),
  ];
  // The largest root of MᵀM's characteristic cubic, less their mean. Newton's steps from above never pass it.
  const mean = (xx + yy + zz) / 3;
  const [a, b, c] = [xx - mean, yy - mean, zz - mean];
  const p = (a * a + b * b + c * c) / 2 + xy * xy + yz * yz + zx * zx;
  const q = a * b * c + 2 * xy * yz * zx - a * yz * yz - b * zx * zx - c * xy * xy;
  let root = 2 * Math.sqrt(p / 3);
  for (let step = 0; step < 24 && 3 * root * root - p > 1e-6 * p; step++)
    root -= (root * root * root - p * root - q) / (3 * root * root - p);
  return Math.sqrt(mean + root);
}
