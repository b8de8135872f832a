import { expect, test } from "vitest";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { openingPreset } from "../recipe/presets/index.ts";
import { rgbOf } from "./film-data.ts";
import { Film } from "./film.ts";
import { buildScene } from "./scene.ts";
import { Tracer } from "./tracer.ts";

test.each(BACKENDS)("on the %s, slices and strips do not change the picture by a bit", async (backend) => {
  const device = await deviceFor(backend);
  const recipe = parseRecipe(openingPreset);
  const shot = { recipe, scene: await buildScene(device, recipe) };
  async function trace(rows, seconds) {
    const [film, tracer] = [new Film(device, { width: 37, height: 20 }, rows), new Tracer(device)];
    while (film.samples < 11) await tracer.advance(shot, film, 11, seconds);
    return [...rgbOf(await film.read())];
  }
  const strips = [...(await trace({ first: 0, end: 7 }, 1e-6)), ...(await trace({ first: 7, end: 20 }, 1e-3))];
  expect(strips).toEqual(await trace(undefined, 100));
});
