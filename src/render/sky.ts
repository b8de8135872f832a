import type { Panorama } from "../../shaders/lights/panorama.wgsl";
import type { Sky } from "../../shaders/lights/sky.wgsl";
import { linearOf, luminanceOf, type Vec3 } from "../recipe/color.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { daylightOf, sunsetTint } from "./daylight.ts";
import { directionOf, frameAlong, radians } from "./frame.ts";
import type { PackedPanorama } from "./panorama.ts";

/** Where daylight comes from when the recipe has no sun. */
const UNSEEN_SUN = { azimuth: 0, elevation: 45 };

/** Overhead, without the suns. Daylight may be dusk, so it counts as dark. */
export const skyLuminance = ({ type, color, strength }: Recipe["sky"], picture?: PackedPanorama) =>
  strength * (picture?.meanLuminance ?? (type === "daylight" ? 0 : luminanceOf(linearOf(color))));

export function skyUniforms(settings: Recipe["sky"], picture?: PackedPanorama): { sky: Sky; panorama: Panorama } {
  const { strength, haze, backdrop } = settings;
  const isDaylight = settings.type === "daylight" && !picture;
  const shining = settings.suns
    .map((sun) => {
      const tint = isDaylight ? sunsetTint(sun.elevation, haze) : [1, 1, 1];
      const irradiance = linearOf(sun.color, sun.strength).map((value, channel) => value * tint[channel]!) as Vec3;
      return { ...sun, irradiance };
    })
    .filter(({ irradiance }) => luminanceOf(irradiance) > 0);
  const suns = shining.map(({ azimuth, elevation, size, irradiance }) => {
    const radius = radians(size) / 2;
    return {
      frame: frameAlong(directionOf(azimuth, elevation)),
      radiance: linearOf(irradiance, 1 / (Math.PI * Math.sin(radius) ** 2)),
      opening: 1 - Math.cos(radius),
    };
  });
  const { azimuth, elevation } = settings.suns[0] ?? UNSEEN_SUN;
  return {
    sky: {
      color: linearOf(picture || isDaylight ? [1, 1, 1] : settings.color, strength),
      horizon: linearOf(settings.horizon, strength),
      ground: linearOf(settings.ground, strength),
      isDaylight: Number(isDaylight),
      daylight: daylightOf(azimuth, elevation, haze),
      hasBackdrop: Number(backdrop !== "sky"),
      backdrop: backdrop === "color" ? [...linearOf(settings.backdropColor), 1] : [0, 0, 0, 0],
      sunCount: suns.length,
      suns,
    },
    panorama: {
      size: picture?.size ?? [],
      cells: picture?.cells ?? [],
      turn: settings.rotation / 360,
    },
  };
}
