/** Each gives a new vector, in double precision. */
import { vec3 } from "gl-matrix";
import type { Vec3 } from "./color.ts";

export const plus = (point: Vec3, vector: Vec3, times = 1) => vec3.scaleAndAdd([0, 0, 0], point, vector, times) as Vec3;

export const cross = (a: Vec3, b: Vec3) => vec3.cross([0, 0, 0], a, b) as Vec3;
