import { dot } from "./random.ts";

/** Where a ray's line enters and leaves a shape, in double precision. */
export function spanOf({ min, max, isSphere }, origin, direction) {
  if (isSphere) {
    const offset = origin.map((value, axis) => value - (min[axis] + max[axis]) / 2);
    const [a, b] = [dot(direction, direction), dot(offset, direction)];
    const root = Math.sqrt(b * b - a * (dot(offset, offset) - ((max[0] - min[0]) / 2) ** 2));
    return [(-b - root) / a, (-b + root) / a];
  }
  const crossings = [0, 1, 2].map((axis) =>
    [min, max].map((side) => (side[axis] - origin[axis]) / direction[axis]).sort((a, b) => a - b),
  );
  return [Math.max(...crossings.map(([enter]) => enter)), Math.min(...crossings.map(([, leave]) => leave))];
}

export function firstHitOn(shapes, origin, direction, own, isInward) {
  let nearest = Infinity;
  for (const shape of shapes) {
    const [enter, leave] = spanOf(shape, origin, direction);
    if (shape.node === own) nearest = isInward ? Math.min(nearest, leave) : nearest;
    else if (enter <= leave && leave > 0) nearest = Math.min(nearest, enter >= 0 ? enter : leave);
  }
  return nearest;
}

/** From a point, inside or out, to the surface of a box or a sphere. */
export function distanceTo({ min, max, isSphere }, point) {
  const offset = point.map((value, axis) => Math.abs(value - (min[axis] + max[axis]) / 2));
  if (isSphere) return Math.abs(Math.hypot(...offset) - (max[0] - min[0]) / 2);
  const past = offset.map((value, axis) => value - (max[axis] - min[axis]) / 2);
  return Math.hypot(...past.map((value) => Math.max(value, 0))) || -Math.max(...past);
}

export const nearestOn = (shapes, point) => Math.min(...shapes.map((shape) => distanceTo(shape, point)));
