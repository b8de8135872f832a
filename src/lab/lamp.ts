import { vec3 } from "gl-matrix";
import type { Box } from "../generate/geometry.ts";
import type { Workshop } from "../generate/workshop.ts";
import { luminanceOf, type Vec3 } from "../recipe/color.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { directionOf } from "../render/frame.ts";

const DEFAULT_SUN = { azimuth: 110, elevation: 50 };

/** Where the survey's shadow rays go: far toward the first sun, or else to just above the brightest lamp. */
export function lampOf({ geometry, materials }: Workshop, { suns }: Recipe["sky"], { min, max }: Box): Vec3 {
  const glows = materials.list.map(({ emission }) => luminanceOf(emission));
  let [lamp, most] = [0, 0];
  for (const shape of suns.length ? [] : geometry.shapes()) {
    const power = glows[geometry.material(shape)]! * geometry.area(shape);
    if (power > most) [lamp, most] = [shape, power];
  }
  const size = vec3.distance(min, max) || 1;
  if (most > 0) {
    const { min: low, max: high } = geometry.corners(lamp);
    return [(low[0] + high[0]) / 2, high[1] + 1e-3 * size, (low[2] + high[2]) / 2];
  }
  const { azimuth, elevation } = suns[0] ?? DEFAULT_SUN;
  const center = vec3.lerp([0, 0, 0], min, max, 0.5);
  return vec3.scaleAndAdd(center, center, directionOf(azimuth, elevation), 10 * size) as Vec3;
}
