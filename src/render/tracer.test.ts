import { expect, test, vi } from "vitest";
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

test.each([2e7, 2e9])(
  "at %d rays a second, no dispatch trips a watchdog where open sky gives way to a hall of mirrors",
  async (raysPerSecond) => {
    const recipe = parseRecipe({});
    const shot = { recipe, scene: await buildScene(await deviceFor("cpu"), recipe) };
    const picture = { width: 16_384, height: 200 };
    const raysInRow = (row) => (row > 120 && row < 170 ? recipe.render.bounces : 1);
    let [clock, longest, film] = [0, 0];
    const timedGpu = {
      backend: "webgpu",
      upload: () => ({}),
      plane: (size) => ({ ...size, read: async () => new Uint32Array(64).fill(1).buffer }),
      idle: async () => void (clock += 0.002),
      async run(_, { rows, bind }) {
        const paths = picture.width * (bind.exposure.samples - film.samples);
        let seconds = 0;
        for (let row = rows.first; row < rows.end; row++)
          seconds += (paths * raysInRow(film.rows.first + row)) / raysPerSecond;
        [clock, longest] = [clock + seconds, Math.max(longest, seconds)];
      },
    };
    const now = vi.spyOn(performance, "now").mockImplementation(() => 1000 * clock);
    const tracer = new Tracer(timedGpu);
    for (const first of [0, 100]) {
      film = new Film(timedGpu, picture, { first, end: first + 100 });
      while (film.samples < 500) await tracer.advance(shot, film, 500, 0.25);
    }
    now.mockRestore();
    expect(longest).toBeLessThan(2);
  },
);
