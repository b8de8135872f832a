import type { Region } from "../recipe/schema/recipe.ts";

/** The distance from a point to a region's surface, negative inside. It never overestimates. */
export function distanceTo({ center, radius }: Region, x: number, y: number, z: number): number {
  const [dx, dy, dz] = [x - center[0], y - center[1], z - center[2]];
  return Math.sqrt(dx * dx + dy * dy + dz * dz) - radius;
}
