import developKernel from "../../shaders/kernels/develop.wgsl";
import { TONE_ACES, TONE_AGX, TONE_NEUTRAL, TONE_NONE } from "../../shaders/post/tone.wgsl";
import type { Device } from "../compute/device.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Film } from "./film.ts";

const CURVES = { none: TONE_NONE, neutral: TONE_NEUTRAL, agx: TONE_AGX, aces: TONE_ACES };

/** The film as 8-bit sRGB and alpha, top row first. */
export async function finishFilm(
  device: Device,
  film: Film,
  finish: Recipe["finish"],
): Promise<Uint8Array<ArrayBuffer>> {
  const picture = device.plane(film.pixels, 4);
  try {
    const look = { gain: 2 ** finish.exposure, curve: CURVES[finish.toneMap] };
    await device.run(developKernel, { size: picture, bind: { look, film: film.pixels, picture } });
    return new Uint8Array(await picture.read());
  } finally {
    picture.destroy();
  }
}
