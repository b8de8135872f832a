import { expect, test } from "vitest";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { mean } from "../../test/random.ts";
import { readData, renderRaw } from "../../test/render.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { rgbOf } from "./film-data.ts";
import { Film } from "./film.ts";
import { buildScene } from "./scene.ts";
import { Tracer } from "./tracer.ts";

const size = { width: 72, height: 40 };
const input = { ...readData("reference/glow"), render: { noise: 0.02, samples: 2000 } };

test.each(BACKENDS)(
  "on the %s, a noise target is met with less work, on time, whatever the slicing",
  async (backend) => {
    const device = await deviceFor(backend);
    const recipe = parseRecipe(input);
    const shot = { recipe, scene: await buildScene(device, recipe) };
    async function trace(seconds) {
      const [film, tracer] = [new Film(device, size), new Tracer(device)];
      let forecast;
      while (!film.isDone(2000)) {
        await tracer.advance(shot, film, 2000, seconds);
        if (film.outlook) forecast ??= film.work + film.workLeft(2000);
      }
      return { film, forecast, radiance: [...rgbOf(await film.read())] };
    }
    const { film, forecast, radiance } = await trace(10);
    expect((await trace(0.002)).radiance).toEqual(radiance);
    expect(film.samples).toBeLessThan(2000);
    expect(film.work).toBeLessThan(0.6 * film.samples);
    expect(Math.abs(Math.log(forecast / film.work))).toBeLessThan(Math.log(1.5));

    const truth = await renderRaw("cpu", readData("reference/glow"), { ...size, samples: 4096 });
    expect(Math.sqrt(mean(radiance.map((value, at) => (Math.sqrt(value) - Math.sqrt(truth[at])) ** 2)))).toBeLessThan(
      0.02,
    );
  },
);

test("strips settle as the whole picture does", async () => {
  expect(await renderRaw("cpu", input, { ...size, samples: 200, stripPixels: 72 * 20 })).toEqual(
    await renderRaw("cpu", input, { ...size, samples: 200 }),
  );
});
