import { vec3 } from "gl-matrix";
import type { Vec3 } from "../recipe/color.ts";

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** Azimuth turns from +Z toward +X. Both are in degrees. */
export function directionOf(azimuth: number, elevation: number): Vec3 {
  const level = Math.cos(radians(elevation));
  return [level * Math.sin(radians(azimuth)), Math.sin(radians(elevation)), level * Math.cos(radians(azimuth))];
}

/** Right, up and forward for a level view along a direction. Looking straight down, -Z is up. */
export function frameAlong(direction: Vec3): [Vec3, Vec3, Vec3] {
  const forward = vec3.normalize([0, 0, 0], direction) as Vec3;
  const isVertical = forward[0] === 0 && forward[2] === 0;
  const right = (isVertical ? [1, 0, 0] : vec3.normalize([0, 0, 0], [-forward[2], 0, forward[0]])) as Vec3;
  return [right, vec3.cross([0, 0, 0], right, forward) as Vec3, forward];
}
