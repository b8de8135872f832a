import type { Sky } from "../../shaders/lights/sky.wgsl";
import { linearOf, luminanceOf } from "../recipe/color.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { directionOf, frameAlong, radians } from "./frame.ts";

export function skyUniform(sky: Recipe["sky"]): Sky {
  const powerOf = (sun: (typeof sky.suns)[number]) => luminanceOf(linearOf(sun.color, sun.strength));
  const shining = sky.suns.filter((sun) => powerOf(sun) > 0);
  const totalPower = shining.reduce((sum, sun) => sum + powerOf(sun), 0);
  const suns = shining.map((sun) => {
    const radius = radians(sun.size) / 2;
    return {
      frame: frameAlong(directionOf(sun.azimuth, sun.elevation)),
      radiance: linearOf(sun.color, sun.strength / (Math.PI * Math.sin(radius) ** 2)),
      opening: 1 - Math.cos(radius),
      chance: powerOf(sun) / totalPower,
    };
  });
  return { color: linearOf(sky.color, sky.strength), sunCount: suns.length, suns };
}
