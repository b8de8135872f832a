import type { Device, Size } from "../compute/device.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { Film } from "../render/film.ts";
import { finishFilm, type Pixels } from "../render/finish/finisher.ts";
import { buildScene, destroyScene } from "../render/scene.ts";
import type { Attachments } from "../render/shot.ts";
import type { Tracer } from "../render/tracer.ts";

const SAMPLES = { cpu: 8, webgpu: 64 };
const SLICE_SECONDS = 0.1;

/** A small, quick picture of a recipe. */
export async function thumbnailOf(
  device: Device,
  tracer: Tracer,
  recipe: Recipe,
  attachments: Attachments,
  size: Size,
): Promise<Pixels> {
  const shot = { ...attachments, recipe, scene: await buildScene(device, recipe) };
  const film = new Film(device, size);
  try {
    const samples = SAMPLES[device.backend];
    // A slow adapter gets fewer samples, rather than more time.
    for (let slices = 0; !film.isDone(samples) && (slices < 4 || film.round); slices++)
      await tracer.advance(shot, film, samples, SLICE_SECONDS);
    return await finishFilm(device, shot, film);
  } finally {
    film.destroy();
    destroyScene(shot.scene);
  }
}
