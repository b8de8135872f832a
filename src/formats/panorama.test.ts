import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packPanorama } from "../render/panorama.ts";
import { exrAttribute } from "./exr.ts";
import { decodePanorama } from "./panorama.ts";

const read = (name) => new Uint8Array(readFileSync(`test/data/panoramas/${name}`));
const REFUSED = ["tiled-dwaa.exr", "depth-only.exr"];

/** Radiance files keep 8 bits of the largest channel, and B44 and DWA are lossy. */
const toleranceOf = (name) => (/hdr|b44|dwa/.test(name) ? 0.02 : 0);

test.each(readdirSync("test/data/panoramas").filter((name) => !REFUSED.includes(name)))(
  "%s loads upright and equal",
  async (name) => {
    const { width, height, rgb } = await decodePanorama(read(name));
    expect([width, height]).toEqual([name === "flat.hdr" ? 4 : 32, 16]);
    const gaps = Array.from(rgb, (value, at) => {
      const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
      return Math.abs(value - [0.25 + x / 32, 0.25 + y / 16, y < 8 ? 1 : 0.5][at % 3]);
    });
    expect(Math.max(...gaps)).toBeLessThanOrEqual(toleranceOf(name));
  },
);

test("a wide Radiance file with no run-length encoding loads", async () => {
  const file = Buffer.concat([
    Buffer.from("#?RGBE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 16\n"),
    Buffer.alloc(128, Uint8Array.of(128, 64, 32, 148)),
  ]);
  expect((await decodePanorama(file)).rgb[93] / 2 ** 19).toBeCloseTo(1, 1);
});

test("no pixel of a Radiance file with no run-length encoding is taken for anything else", async () => {
  const pixels = [10, 128, 128, 136, 255, 255, 255, 136, 1, 2, 200, 136];
  const file = Buffer.concat([Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 3\n"), Buffer.from(pixels)]);
  expect(Array.from((await decodePanorama(file)).rgb, Math.floor)).toEqual(pixels.filter((_, at) => at % 4 < 3));
});

function claimingSize(bytes, window = "dataWindow") {
  new DataView(bytes.buffer).setInt32(exrAttribute(bytes, window).byteOffset + 8, 99_999, true);
  return bytes;
}

test.each([
  ["tiled DWA", read("tiled-dwaa.exr"), "Tiled EXR files with DWAA compression"],
  ["no colour", read("depth-only.exr"), "no R, G and B channels"],
  ["a cut-off EXR", read("half-zip.exr").slice(0, -40), "cannot be read"],
  ["a cut-off Radiance file", read("rle.hdr").slice(0, -200), "cannot be read"],
  ["an EXR that claims a huge size", claimingSize(read("half-zip.exr")), "100000 x 16 pixels, but the limit"],
  [
    "a Radiance file that claims a huge size",
    Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 60000 +X 90000\n"),
    "but the limit",
  ],
  ["a cropped EXR", claimingSize(read("half-zip.exr"), "displayWindow"), "not its display window"],
  ["XYZE", Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\n0000"), "XYZ"],
  ["a JPEG", Uint8Array.of(0xff, 0xd8, 0xff), "this is neither"],
])("%s is refused by name", async (_, bytes, message) => {
  await expect(decodePanorama(bytes)).rejects.toThrow(message);
});

test("NaN, infinity and negative light are tamed, and a huge panorama is shrunk to fit one binding", () => {
  expect(
    packPanorama({ width: 2, height: 1, rgb: Float32Array.of(NaN, -1, Infinity, 1, 1, 1) }).meanLuminance,
  ).toBeLessThan(Infinity);
  const { bytes, size, meanLuminance } = packPanorama({
    width: 6000,
    height: 3000,
    rgb: new Float32Array(54e6).fill(2),
  });
  expect([size, bytes.byteLength < 2 ** 27]).toEqual([[3000, 1500], true]);
  expect(meanLuminance).toBeCloseTo(2, 2);
});
