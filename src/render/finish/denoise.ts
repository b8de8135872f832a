import composeKernel from "../../../shaders/kernels/compose.wgsl";
import prepareKernel from "../../../shaders/kernels/denoise_prepare.wgsl";
import stepKernel from "../../../shaders/kernels/denoise_step.wgsl";
import type { Plane } from "../../compute/device.ts";
import { pixelSizeAtTarget } from "../camera.ts";
import type { Film } from "../film.ts";
import type { Shot } from "../shot.ts";
import { COLOR_BYTES, type Darkroom } from "./darkroom.ts";

const TAP_RADIUS = 2;
export const T = {
  normal: 3,
  offset: 0.3,
  prior: 1,
  stratification: 0.15,
  steps: [1, 3, 7].map((stride) => ({
    stride,
    spaceWeight: 0.1,
    planeWeight: 1,
    ownNoise: 8,
    otherNoise: 4,
    localNoise: 8,
    sharedNoise: 0.05,
  })),
};

/** How many rows away a pixel can still affect another. */
export const DENOISE_REACH = T.steps.reduce((sum, { stride }) => sum + TAP_RADIUS * stride, 0);

async function denoisedLight(room: Darkroom, { recipe, scene }: Shot, film: Film): Promise<Plane> {
  const size = film.pixels;
  const planes = room.plane(size, COLOR_BYTES);
  let [light, smoothed] = [room.plane(size, COLOR_BYTES), room.plane(size, COLOR_BYTES)];
  const planeScale = [
    T.normal,
    T.normal,
    T.normal,
    T.offset / pixelSizeAtTarget(recipe.camera, scene.extent, film.picture),
  ];
  const preparation = { planeScale, prior: T.prior, stratification: T.stratification };
  await room.device.run(prepareKernel, { size, bind: { preparation, film: film.pixels, light, planes } });
  for (const pace of T.steps) {
    await room.device.run(stepKernel, {
      size,
      reach: TAP_RADIUS * pace.stride,
      bind: { pace, planes, light, smoothed },
    });
    [light, smoothed] = [smoothed, light];
  }
  return light;
}

/** A film's light, denoised if the recipe says so: linear RGB multiplied by alpha, and alpha. */
export async function colorsOf(room: Darkroom, shot: Shot, film: Film): Promise<Plane> {
  const { denoise } = shot.recipe.finish;
  const light = denoise ? await denoisedLight(room, shot, film) : room.unused();
  const colors = room.plane(film.pixels, COLOR_BYTES);
  await room.device.run(composeKernel, {
    size: colors,
    overrides: { IS_DENOISED: denoise },
    bind: { film: film.pixels, light, colors },
  });
  return colors;
}
