import { describe, expect, test } from "vitest";
import { BACKENDS, isFull } from "../../../test/devices.ts";
import { mean, times } from "../../../test/random.ts";
import { blockMeans, readData, renderFinished, renderRaw } from "../../../test/render.ts";
import { openingPreset, presets } from "../../recipe/presets/index.ts";

const encode = (linear) => 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055);
const decode = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const rgbOf = (pixels) => pixels.filter((_, at) => at % 4 < 3);
const meanGap = (a, b) => mean(a.map((value, at) => Math.abs(value - b[at])));
const pixelAt = (pixels, width, x, y) => pixels.slice(4 * (y * width + x), 4 * (y * width + x + 1));
const flat = (level, finish) => ({ sky: { color: [level, level, level] }, finish: { toneMap: "none", ...finish } });
const quarry = (finish) => ({ ...openingPreset, finish: { ...openingPreset.finish, ...finish } });

const effects = {
  plain: {},
  bloom: { bloom: 0.3, vignette: 0.6, toneMap: "agx" },
  blur: { blur: 1 },
  bayer: { dither: { method: "bayer", bits: 2, pixelSize: 20 } },
  inks: { dither: { method: "blueNoise", inks: ["black", "red", "white"] } },
  diffusion: { dither: { method: "diffusion", pixelSize: 20 } },
  glyphs: { glyphs: { mode: "color", rows: 12 } },
  ...Object.fromEntries(["depth", "normal", "albedo", "id", "variance"].map((view) => [view, { view }])),
};

test.each(Object.keys(effects))("%s is the same on both back ends, and in strips as in one piece", async (name) => {
  const options = { width: 64, height: 96, samples: 4 };
  const whole = await renderFinished("cpu", quarry(effects[name]), options);
  const coarse = (pixels) => blockMeans(rgbOf(pixels).map(decode), 64, 16);
  expect(new Set(whole).size).toBeGreaterThan(1);
  expect(meanGap(coarse(await renderFinished("gpu", quarry(effects[name]), options)), coarse(whole))).toBeLessThan(
    0.01,
  );
  // The overview of a picture this small is the picture itself, so even the far-reaching effects agree.
  expect(await renderFinished("cpu", quarry(effects[name]), { ...options, stripPixels: 64 * 70 })).toEqual(whole);
});

test.each(["bloom", "blur", "glyphs"])("%s looks the same at preview and print size", async (name) => {
  const at = async (scale, finish) =>
    blockMeans(
      rgbOf(
        await renderFinished("cpu", quarry(finish), { width: 160 * scale, height: 120 * scale, samples: 16 / scale }),
      ).map(decode),
      160 * scale,
      10 * scale,
    );
  const preview = await at(1, effects[name]);
  expect(meanGap(preview, await at(4, effects[name]))).toBeLessThan(0.012);
});

describe.each(BACKENDS)("on the %s", (backend) => {
  const square = { width: 64, height: 64, samples: 1 };

  test("with no tone curve, a stop of exposure doubles the light, in sRGB", async () => {
    expect(mean(rgbOf(await renderFinished(backend, flat(0.1, { exposure: 1 }), square)))).toBeCloseTo(encode(0.2), 0);
  });

  test.each(["neutral", "agx", "aces"])(
    "the %s curve keeps black black and grey grey, and rises to white",
    async (toneMap) => {
      const levels = [];
      for (const level of [0, 0.02, 0.18, 1, 4, 1000])
        levels.push(
          pixelAt(
            await renderFinished(backend, flat(level, { toneMap }), { width: 1, height: 1, samples: 1 }),
            1,
            0,
            0,
          ),
        );
      for (const [r, g, b] of levels) expect(Math.max(r, g, b) - Math.min(r, g, b)).toBeLessThanOrEqual(1);
      const greys = levels.map(([, g]) => g);
      expect(greys).toEqual(greys.toSorted((a, b) => a - b));
      expect([greys[0], Math.abs(greys[2] - 118) < 20, greys[5] > 250]).toEqual([0, true, true]);
    },
  );

  test("bloom spreads light without making any, and a vignette darkens only toward the corners", async () => {
    const lamp = (finish) => ({
      camera: { position: [0, 0, 8] },
      materials: { lamp: { emission: [0.9, 0.9, 0.9] } },
      objects: [{ box: {}, material: "lamp" }],
      finish: { toneMap: "none", ...finish },
    });
    const [plain, bloomed] = [
      await renderFinished(backend, lamp({}), square),
      await renderFinished(backend, lamp({ bloom: 0.5 }), square),
    ];
    expect(mean(rgbOf(bloomed).map(decode)) / mean(rgbOf(plain).map(decode))).toBeCloseTo(1, 1);
    expect([pixelAt(plain, 64, 41, 32)[0], pixelAt(bloomed, 64, 41, 32)[0] > 10]).toEqual([0, true]);
    const shaded = await renderFinished(backend, flat(1, { vignette: 1 }), square);
    expect([pixelAt(shaded, 64, 32, 32)[0], pixelAt(shaded, 64, 0, 0)[0] < 110]).toEqual([255, true]);
  });

  test("depth blur softens the background, with no halo on either side of a sharp near edge", async () => {
    const lit = (emission) => ({ color: [0, 0, 0], emission });
    const recipe = {
      camera: { position: [0, 0, 2] },
      materials: { red: lit([1, 0, 0]), green: lit([0, 1, 0]) },
      objects: [
        { box: { min: [-9, -9, -0.01], max: [0, 9, 0] }, material: "red" },
        { box: { min: [-99, 0, -21], max: [99, 99, -20] }, material: "green" },
      ],
      finish: { toneMap: "none", blur: 1 },
    };
    const pixels = await renderFinished(backend, recipe, { width: 160, height: 160, samples: 2 });
    expect(times(8, (x) => pixelAt(pixels, 160, 72 + x, 78))).toEqual(times(8, () => [255, 0, 0, 255]));
    expect(times(8, (x) => pixelAt(pixels, 160, 80 + x, 78)[0])).toEqual(times(8, () => 0));
    expect(pixelAt(pixels, 160, 120, 81)[1]).toBeGreaterThan(60);
  });

  test.each(["bayer", "blueNoise", "diffusion"])(
    "%s uses only its colours, and keeps the brightness",
    async (method) => {
      for (const [dither, bytes] of [
        [{ bits: 2 }, [85, 170]],
        [{ inks: ["white", "black"] }, [0, 255]],
      ]) {
        const values = rgbOf(await renderFinished(backend, flat(0.25, { dither: { method, ...dither } }), square));
        expect(new Set(values)).toEqual(new Set(bytes));
        expect(Math.abs(mean(values.map(decode)) - 0.25)).toBeLessThan(0.01);
      }
    },
  );

  test("glyphs are chosen by shape: an upright bar becomes |, and a level one -", async () => {
    async function inkOf(max) {
      const recipe = {
        camera: { projection: "orthographic", position: [0, 0, 4], fov: 90 },
        materials: { lamp: { emission: [1, 1, 1] } },
        objects: [{ box: { min: [-max[0], 0.5 - max[1], -1], max: [max[0], 0.5 + max[1], 0] }, material: "lamp" }],
        finish: { toneMap: "none", glyphs: { mode: "mono", rows: 8, characters: "|-" } },
      };
      const pixels = await renderFinished(backend, recipe, { width: 96, height: 256, samples: 4 });
      const inked = times(96 * 256, (index) => index).filter((index) => pixels[4 * index] > 128);
      return {
        columns: new Set(inked.map((index) => index % 96)).size,
        rows: new Set(inked.map((index) => Math.floor(index / 96))).size,
      };
    }
    const [upright, level] = [await inkOf([0.25, 9]), await inkOf([9, 0.08])];
    expect([upright.rows > 200, upright.columns < 8, level.columns > 30, level.rows < 8]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });

  test("a transparent backdrop gives straight alpha, with no dark fringe", async () => {
    const pixels = await renderFinished(
      backend,
      { ...flat(1), sky: { color: [1, 1, 1], backdrop: "transparent" }, objects: [{ sphere: {} }] },
      { ...square, samples: 16 },
    );
    const edges = times(64 * 64, (index) => pixels.slice(4 * index, 4 * index + 4)).filter(
      ([, , , alpha]) => alpha > 30 && alpha < 225,
    );
    expect([pixels[3], pixelAt(pixels, 64, 32, 32)[3], edges.length > 20]).toEqual([0, 255, true]);
    for (const [red] of edges) expect(Math.abs(red - encode(0.8))).toBeLessThan(6);
  });
});

test("a character that the font lacks is refused by name", async () => {
  await expect(
    renderFinished("cpu", flat(1, { glyphs: { mode: "mono", characters: "a龍" } }), {
      width: 8,
      height: 8,
      samples: 1,
    }),
  ).rejects.toThrow('no glyph for "龍"');
});

describe("the denoiser", () => {
  const size = { width: 96, height: 72 };
  async function gains(recipe, counts, truthSamples) {
    // From later samples, so that it does not share the fireflies of the picture that it judges.
    const share = { first: truthSamples, end: 2 * truthSamples };
    const truth = (await renderRaw("cpu", recipe, { ...size, share })).map((value) => Math.min(2 * value, 1));
    const errorOf = async (samples, denoise) => {
      const shown = rgbOf(
        await renderFinished("cpu", { ...recipe, finish: { toneMap: "none", denoise } }, { ...size, samples }),
      ).map(decode);
      return mean(shown.map((value, at) => (value - truth[at]) ** 2 / (truth[at] ** 2 + 0.01)));
    };
    const found = [];
    for (const samples of counts) found.push((await errorOf(samples, false)) / (await errorOf(samples, true)));
    return found;
  }

  test.each(Object.keys(presets))("lowers the error of %s", async (name) => {
    expect(
      Math.min(...(await gains(presets[name], isFull ? [1, 4, 16, 64] : [1, 8], isFull ? 1024 : 128))),
    ).toBeGreaterThan(1);
  });

  test("takes most of the noise out of a room", async () => {
    expect((await gains(readData("reference/room"), [16], 1024))[0]).toBeGreaterThan(8);
  });
});
