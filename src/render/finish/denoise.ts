import composeKernel from "../../../shaders/kernels/compose.wgsl";
import calibrateKernel from "../../../shaders/kernels/denoise_calibrate.wgsl";
import prepareKernel from "../../../shaders/kernels/denoise_prepare.wgsl";
import stepKernel from "../../../shaders/kernels/denoise_step.wgsl";
import { CALIBRATION_RADIUS } from "../../../shaders/post/denoise.wgsl";
import type { Plane } from "../../compute/device.ts";
import { viewHeightAtTarget } from "../camera.ts";
import type { Film } from "../film.ts";
import type { Shot } from "../shot.ts";
import { COLOR_BYTES, type Darkroom } from "./darkroom.ts";

/**
 * These weights are tuned for low error on the reference scenes, and for never adding any on a preset.
 * The first step fits edges, the second smooths within faces, and the last reaches far along flat ones.
 */
const STEPS = [
  { radius: 2, stride: 1, spaceWeight: 0.2, planeWeight: 0.035, ownNoise: 16, otherNoise: 8 },
  { radius: 2, stride: 3, spaceWeight: 0.25, planeWeight: 2, ownNoise: 8, otherNoise: 3 },
  { radius: 1, stride: 9, spaceWeight: 0.4, planeWeight: 70, ownNoise: 8, otherNoise: 3 },
];

/** The first pictures are soon replaced, so they are worth only half the taps, and no calibration. */
const QUICK_BELOW_SAMPLES = 8;

/** Planes this many heights of the picture apart differ as much as normals at 60 degrees. */
const PLANE_DISTANCE = 0.07;

/** How many rows away a pixel can still affect another. */
export const DENOISE_REACH = STEPS.reduce((sum, { radius, stride }) => sum + radius * stride, CALIBRATION_RADIUS);

async function denoisedLight(room: Darkroom, { recipe, scene }: Shot, film: Film): Promise<Plane> {
  const size = film.pixels;
  const isQuick = film.samples < QUICK_BELOW_SAMPLES;
  const gains = room.plane(size, 8);
  const planes = room.plane(size, COLOR_BYTES);
  let [light, smoothed] = [room.plane(size, COLOR_BYTES), room.plane(size, COLOR_BYTES)];
  const planeScale = [1, 1, 1, 1 / (PLANE_DISTANCE * viewHeightAtTarget(recipe.camera, scene.extent, film.picture))];
  await room.run(prepareKernel, {
    size,
    bind: { preparation: { planeScale }, film: film.pixels, light, planes, gains },
  });
  if (!isQuick) await room.run(calibrateKernel, { size, reach: CALIBRATION_RADIUS, bind: { gains, light, planes } });
  for (const step of STEPS) {
    const taps = { ...step, span: isQuick ? 2 : 2 * step.radius };
    const overrides = { FITS_PLANES: step === STEPS[0] };
    await room.run(stepKernel, {
      size,
      reach: taps.radius * taps.stride,
      overrides,
      bind: { taps, planes, light, smoothed },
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
  await room.run(composeKernel, {
    size: colors,
    overrides: { IS_DENOISED: denoise },
    bind: { film: film.pixels, light, colors },
  });
  return colors;
}
