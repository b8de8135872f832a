import { axisIndex } from "../recipe/axes.ts";
import type { Region } from "../recipe/schema/recipe.ts";
import { noise, NOISE_SLOPE } from "./noise.ts";

/** `Math.hypot` differs between engines. */
export const lengthOf = (x: number, y: number, z = 0) => Math.sqrt(x * x + y * y + z * z);

/** To a box, from how far a point is past each pair of its faces. */
const pastFaces = (a: number, b: number, c: number) =>
  lengthOf(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0)) + Math.min(Math.max(a, b, c), 0);

/** Two octaves, the second twice as fine and a third as high. */
function terrainDistance({ radius, height }: Region, along: number, u: number, v: number, stream: number): number {
  const width = Math.max(radius, 1e-6);
  const level =
    0.75 * noise(stream, u / width, v / width, 0) + 0.25 * noise(stream, (2 * u) / width, (2 * v) / width, 7);
  const steepest = (1.25 * NOISE_SLOPE * height) / width;
  return (along - height * (level - 0.5)) / lengthOf(1, steepest, steepest);
}

/** The distance from a point to a region's surface, negative inside. It never overestimates. */
export function distanceTo(region: Region, point: ArrayLike<number>, stream: number): number {
  const { shape, center, radius, height, size } = region;
  const axis = shape === "box" ? 0 : axisIndex(region.axis);
  const along = point[axis]! - center[axis];
  const u = point[(axis + 1) % 3]! - center[(axis + 1) % 3]!;
  const v = point[(axis + 2) % 3]! - center[(axis + 2) % 3]!;
  switch (shape) {
    case "sphere":
      return lengthOf(along, u, v) - radius;
    case "box":
      return pastFaces(Math.abs(along) - size[0] / 2, Math.abs(u) - size[1] / 2, Math.abs(v) - size[2] / 2);
    case "torus":
      return lengthOf(lengthOf(u, v) - radius, along) - height / 2;
    case "cylinder":
      return pastFaces(lengthOf(u, v) - radius, Math.abs(along) - height / 2, -Infinity);
    case "terrain":
      return terrainDistance(region, along, u, v, stream);
  }
}
