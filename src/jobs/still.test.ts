import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { times } from "../../test/random.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { presets } from "../recipe/presets/index.ts";
import { Checkpoints } from "./checkpoints.ts";
import { pictureFile, withShot } from "./picture.ts";
import { collected, remembered } from "./series.ts";
import { encodePiece, inOrder, mergedRows, pieceOf, shareOf } from "./shards.ts";
import { Still } from "./still.ts";

const size = { width: 48, height: 160 };
const quarry = (render, finish) => parseRecipe({ ...presets.Quarry, render, finish });
const bytesOf = async (pieces) => Buffer.concat(await collected(pieces));
const fileOf = async (backend, recipe, order, options) =>
  bytesOf(pictureFile(await deviceFor(backend), { recipe }, { size, ...order }, options));
const worstOf = (a, b) => a.reduce((worst, value, at) => Math.max(worst, Math.abs(value - b[at])), 0);

function memoryStore() {
  const entries = new Map();
  return {
    entries,
    get: async (name) => entries.has(name) && new Uint8Array(entries.get(name)),
    put: async (name, parts) => void entries.set(name, Buffer.concat(parts)),
    remove: async (prefix) => entries.forEach((_, name) => name.startsWith(prefix) && entries.delete(name)),
  };
}

describe("a render that is stopped again and again", () => {
  const RENDERS = {
    "whole, to a noise target": [quarry({ samples: 96, noise: 0.03 }), { format: "exr" }],
    "in strips, to a noise target": [quarry({ samples: 48, noise: 0.03 }), { format: "png", bits: 16 }, 48 * 100],
    "in strips, with error diffusion": [
      quarry({ samples: 24 }, { dither: { method: "diffusion", pixelSize: 0 } }),
      { format: "png" },
      48 * 80,
    ],
  };

  test.each(Object.keys(RENDERS))("%s, ends as the very file of an unbroken one", async (name) => {
    const [recipe, order, stripPixels] = RENDERS[name];
    const [store, starts] = [memoryStore(), []];
    const run = (stopAt) => {
      const stopping = new AbortController();
      const onProgress = (done) => {
        starts[stopAt] ??= done;
        if (done > stopAt / 4) stopping.abort();
      };
      const checkpoints = new Checkpoints(store, expect.unreachable, 0);
      return fileOf("cpu", recipe, order, { stripPixels, checkpoints, onProgress, signal: stopping.signal });
    };
    for (const stopAt of [1, 2]) await expect(run(stopAt)).rejects.toThrow("aborted");
    expect((await run(9)).equals(await fileOf("cpu", recipe, order, { stripPixels }))).toBe(true);
    expect(starts[9]).toBeGreaterThan(0.3);
  });

  test("a damaged checkpoint is done again, and a store that fails is reported once", async () => {
    const [recipe, order, stripPixels] = RENDERS["in strips, with error diffusion"];
    const [store, warnings] = [memoryStore(), []];
    const run = (own) =>
      fileOf("cpu", recipe, order, {
        stripPixels,
        checkpoints: new Checkpoints(own, (error) => warnings.push(error), 0),
      });
    const file = await run(store);
    expect(store.entries.size).toBeGreaterThan(1);
    for (const entry of store.entries.values()) entry[entry.length - 9] ^= 64;
    expect((await run(store)).equals(file)).toBe(true);
    expect((await run({ ...memoryStore(), put: () => Promise.reject("full") })).equals(file)).toBe(true);
    expect(warnings).toEqual(["full"]);
  });
});

test("a finished picture of a series is kept, and the checkpoints on the way to it are not", async () => {
  const store = memoryStore();
  const watch = { checkpoints: new Checkpoints(store, expect.unreachable, 0) };
  const make = (own) => fileOf("cpu", quarry({ samples: 2 }), { format: "png" }, { ...own, stripPixels: 48 * 80 });
  await remembered("kerf-1-0", watch, make);
  const file = await remembered("kerf-1", watch, make);
  expect([...store.entries.keys()]).toEqual(["kerf-1-0", "kerf-1"]);
  expect(file.equals(await remembered("kerf-1", watch, expect.unreachable))).toBe(true);
});

describe.each(BACKENDS)("on the %s", (backend) => {
  test.each(
    backend === "cpu"
      ? [
          [20, 3],
          [37, 9],
          [5, 5],
          [16, 1],
        ]
      : [[10, 3]],
  )("%i samples in %i shards merge into the picture of one run", async (samples, count) => {
    const [recipe, device] = [quarry({ samples }), await deviceFor(backend)];
    const pieces = [];
    for (const shard of times(count, (at) => ({ index: count - at, count, job: "one" }))) {
      const still = (shot) => new Still(device, shot, { size, share: shareOf(shard, samples), stripPixels: 48 * 100 });
      const file = await bytesOf(withShot(device, { recipe }, (shot) => encodePiece(still(shot), recipe, size, shard)));
      pieces.push({
        ...pieceOf(file, file.length),
        read: async (start, length) => new Uint8Array(file.subarray(start, start + length)),
      });
    }
    const source = (rows) => mergedRows(inOrder(pieces), rows);
    const both = (order, read) =>
      Promise.all([{ source }, {}].map(async (options) => read(await fileOf(backend, recipe, order, options))));
    expect(worstOf(...(await both({ format: "png", bits: 16 }, (file) => decode(file).data)))).toBeLessThan(32);
    const lastLines = (file) =>
      new Float32Array(new Uint8Array(file.subarray(-4 * (2 + 11 * size.width) * size.height)).buffer);
    expect(worstOf(...(await both({ format: "exr" }, lastLines)))).toBeLessThan(1e-5);
  });

  test("16 bits are the 8-bit picture, with finer steps", async () => {
    const recipe = quarry({ samples: 2 });
    const [shallow, deep] = await Promise.all(
      [8, 16].map(async (bits) => decode(await fileOf(backend, recipe, { format: "png", bits })).data),
    );
    expect(
      worstOf(
        shallow,
        Array.from(deep, (value) => value / 257),
      ),
    ).toBeLessThan(1);
    expect(new Set(deep).size).toBeGreaterThan(2000);
  });
});

test("pieces that are missing, doubled or of another job are refused", () => {
  const piece = (name, index, count = 3, job = "one") => ({ name, shard: { index, count, job } });
  expect(() => inOrder([piece("a", 1), piece("c", 3)])).toThrow("missing: 2");
  expect(() => inOrder([piece("a", 1), piece("b", 2), piece("c", 2)])).toThrow("doubled: b and c");
  expect(() => inOrder([piece("a", 1), piece("b", 2, 3, "two")])).toThrow("b is from another recipe");
  expect(() => inOrder([piece("a", 1), piece("b", 2, 2)])).toThrow("piece 2 of 2");
});
