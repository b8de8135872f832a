/** What the denoiser does to the error. These figures are counts, not times, so one round is enough. */
import type { Device, Size } from "../src/compute/device.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { presets } from "../src/recipe/presets/index.ts";
import type { Recipe } from "../src/recipe/schema/recipe.ts";
import { rgbOf } from "../src/render/film-data.ts";
import { Darkroom } from "../src/render/finish/darkroom.ts";
import { colorsOf } from "../src/render/finish/denoise.ts";
import { buildScene, destroyScene } from "../src/render/scene.ts";
import { Tracer } from "../src/render/tracer.ts";
import { type Figure, freshFilm, relativeMse, traceTo } from "./measure.ts";
import { referenceScene } from "./scenes.ts";

/** The raw and the denoised error at each sample count, against a longer render less that one's own noise. */
async function errorsOf(device: Device, recipe: Recipe, size: Size, counts: number[], truthSamples: number) {
  const [shot, tracer] = [{ recipe, scene: await buildScene(device, recipe) }, new Tracer(device)];
  const half = async () => {
    const film = await traceTo(truthSamples / 2, tracer, shot, freshFilm(device, size));
    return film
      .read()
      .then(rgbOf)
      .finally(() => film.destroy());
  };
  const [a, b] = [await half(), await half()];
  const truth = a.map((value, at) => (value + b[at]!) / 2);
  const ownNoise = relativeMse(a, b, truth) / 4;
  const film = freshFilm(device, size);
  const errors = [];
  for (const samples of counts) {
    await traceTo(samples, tracer, shot, film);
    const room = new Darkroom(device);
    const denoised = new Float32Array(await (await colorsOf(room, shot, film)).read()).filter((_, at) => at % 4 < 3);
    room.destroy();
    errors.push({
      raw: relativeMse(rgbOf(await film.read()), truth, truth) - ownNoise,
      denoised: relativeMse(denoised, truth, truth) - ownNoise,
    });
  }
  film.destroy();
  tracer.destroy();
  destroyScene(shot.scene);
  return errors;
}

export async function benchDenoiser(device: Device): Promise<Figure[]> {
  const figures: Figure[] = [];
  const cases = [
    ["daylight", 1280],
    ["daylight", 512],
    ["embers", 512],
    ["room", 512],
  ] as const;
  for (const [name, width] of cases) {
    const [few, many] = await errorsOf(device, referenceScene(name), { width, height: 0.75 * width }, [16, 128], 512);
    figures.push({
      name: `${name}, ${width} wide: 16 denoised over 128 raw`,
      unit: "x the error",
      values: [few!.denoised / many!.raw],
    });
  }
  return figures;
}

export async function benchPresets(device: Device): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, preset] of Object.entries(presets)) {
    const errors = await errorsOf(
      device,
      parseRecipe(preset),
      { width: 160, height: 120 },
      [1, 2, 4, 16, 64, 256],
      1024,
    );
    figures.push({
      name: `${name}: denoised over raw, 1 to 256 samples`,
      unit: "x the error",
      values: errors.map(({ raw, denoised }) => denoised / raw),
    });
  }
  return figures;
}
