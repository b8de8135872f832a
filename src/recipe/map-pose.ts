/** A map as the editor shows it: a box inside its parent's, with a place, a size and a turn. */
import { mat4, quat, vec3 } from "gl-matrix";
import { type Affine, apply, columnOf, compose, fromColumns, IDENTITY, lengthOf, scaling } from "./affine.ts";
import type { Vec3 } from "./color.ts";
import { clamp } from "./numbers.ts";
import { cross, plus } from "./vector.ts";

export interface MapPose {
  /** Where the middle of the parent goes. */
  center: Vec3;
  /** As shares of the parent's. One is negative if the map mirrors. */
  size: Vec3;
  /** A matrix that only turns. */
  turn: Affine;
  /** How far Y leans toward X, Z toward X, and Z toward Y, for their own lengths. */
  shear: Vec3;
}

const DEGREES = 180 / Math.PI;
const TINY = 1e-9;

/** The direction of the first of some vectors that has one, across `normal`. */
function firstAcross(normal: Vec3, ...vectors: Vec3[]): Vec3 {
  const across = vectors.map((each) => plus(each, normal, -vec3.dot(each, normal)));
  return vec3.normalize(
    [0, 0, 0],
    across.find((each) => lengthOf(each) > TINY)!,
  ) as Vec3;
}

/** @param middle Of the parent. A flat map must leave Z alone. */
export function poseOfMap(map: Affine, middle: Vec3): MapPose {
  const [a, b, c] = [columnOf(map, 0), columnOf(map, 1), columnOf(map, 2)];
  // A map may flatten an axis to nothing, and the others then say where it would have pointed.
  const x = firstAcross([0, 0, 0], a, cross(b, c), [1, 0, 0]);
  const z = firstAcross(
    x,
    vec3.scale([0, 0, 0], cross(x, b), vec3.dot(cross(x, b), c) < 0 ? -1 : 1) as Vec3,
    c,
    [0, 0, 1],
    [0, 1, 0],
  );
  const y = cross(z, x);
  const size: Vec3 = [vec3.dot(a, x), vec3.dot(b, y), vec3.dot(c, z)];
  const lean = (column: Vec3, toward: Vec3, length: number) =>
    vec3.dot(column, toward) / (Math.abs(length) > TINY ? length : 1);
  return {
    center: apply(map, middle),
    size,
    turn: fromColumns(x, y, z, [0, 0, 0]),
    shear: [lean(b, x, size[1]), lean(c, x, size[2]), lean(c, y, size[2])],
  };
}

export function mapOfPose({ center, size: [x, y, z], turn, shear }: MapPose, middle: Vec3): Affine {
  const [tall, deep] = [y, z].map((length) => (Math.abs(length) > TINY ? length : 1)) as [number, number];
  const upright = fromColumns([x, 0, 0], [shear[0] * tall, y, 0], [shear[1] * deep, shear[2] * deep, z], [0, 0, 0]);
  const fromMiddle = scaling([1, 1, 1], vec3.negate([0, 0, 0], middle) as Vec3);
  return compose(scaling([1, 1, 1], center), turn, compose(upright, fromMiddle));
}

/** Degrees about X, then Y, then Z. */
export const turnOf = ([x, y, z]: Vec3) =>
  mat4.fromQuat([...IDENTITY], quat.fromEuler([0, 0, 0, 1], x, y, z)) as Affine;

export function anglesOf(turn: Affine): Vec3 {
  const [x, y, z] = [columnOf(turn, 0), columnOf(turn, 1), columnOf(turn, 2)];
  const angles =
    Math.abs(x[2]) > 1 - TINY
      ? [0, -Math.sign(x[2]) * (Math.PI / 2), Math.atan2(-y[0], y[1])]
      : [Math.atan2(y[2], z[2]), -Math.asin(clamp(x[2], -1, 1)), Math.atan2(x[1], x[0])];
  return angles.map((angle) => angle * DEGREES) as Vec3;
}
