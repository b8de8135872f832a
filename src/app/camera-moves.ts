import { vec3 } from "gl-matrix";
import type { Vec3 } from "../recipe/color.ts";
import { clamp } from "../recipe/numbers.ts";
import { plus } from "../recipe/vector.ts";
import type { Pose } from "../render/camera.ts";
import { directionOf, frameAlong, radians } from "../render/frame.ts";

const STEEPEST = 89.5;
const [NEAREST, FURTHEST] = [1e-3, 1e5];

const offsetOf = ({ position, target }: Pose) => vec3.subtract([0, 0, 0], position, target) as Vec3;

/** Turns round the target, by degrees. */
export function orbit(pose: Pose, azimuth: number, elevation: number): Pose {
  const [x, y, z] = offsetOf(pose);
  const height = clamp(Math.atan2(y, Math.hypot(x, z)) / radians(1) + elevation, -STEEPEST, STEEPEST);
  const direction = directionOf(Math.atan2(x, z) / radians(1) + azimuth, height);
  return { ...pose, position: plus(pose.target, direction, Math.hypot(x, y, z)) };
}

/** Turns to the nearest of the four views from above in which the three axes look equally long. */
export function isometric(pose: Pose): Pose {
  const [x, y, z] = offsetOf(pose);
  return {
    ...pose,
    position: plus(pose.target, [x < 0 ? -1 : 1, 1, z < 0 ? -1 : 1], Math.hypot(x, y, z) / Math.sqrt(3)),
  };
}

/** Slides sideways and up, by shares of the distance to the target. */
export function pan(pose: Pose, across: number, upward: number): Pose {
  const offset = offsetOf(pose);
  const [right, up] = frameAlong(vec3.negate([0, 0, 0], offset) as Vec3);
  const slide = (point: Vec3) =>
    plus(plus(point, right, across * vec3.length(offset)), up, upward * vec3.length(offset));
  return { position: slide(pose.position), target: slide(pose.target) };
}

/** Multiplies the distance to the target. */
export function dolly(pose: Pose, factor: number): Pose {
  const offset = offsetOf(pose);
  const distance = vec3.length(offset);
  return { ...pose, position: plus(pose.target, offset, clamp(distance * factor, NEAREST, FURTHEST) / distance) };
}

/** Drops the digits that could not be seen, which keeps links short. */
export function rounded(pose: Pose): Pose {
  const digits = clamp(5 - Math.floor(Math.log10(vec3.length(offsetOf(pose)))), 0, 12);
  const round = (point: Vec3) => point.map((value) => Number(value.toFixed(digits))) as Vec3;
  return { position: round(pose.position), target: round(pose.target) };
}
