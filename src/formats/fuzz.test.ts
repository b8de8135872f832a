/** Whatever is done to a file, reading it gives a result or a refusal in words. */
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../test/arbitrary.ts";
import { deviceFor, isFull } from "../../test/devices.ts";
import { fileOf } from "../jobs/fulfil.ts";
import { collected } from "../jobs/series.ts";
import { hashText } from "../recipe/hash.ts";
import { parseJson } from "../recipe/json.ts";
import { decodeLink, encodeLink } from "../recipe/link.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { presets } from "../recipe/presets/index.ts";
import { Refusal } from "../recipe/refusal.ts";
import { joinBytes, utf8 } from "./bytes.ts";
import { readFractint } from "./fractint.ts";
import { galleryText, parseGallery } from "./gallery.ts";
import { readPalette } from "./palette.ts";
import { decodePanorama } from "./panorama.ts";
import { readRecipeFile, recipeText } from "./recipe-file.ts";

const recipe = parseRecipe({ objects: [{ box: {} }], render: { samples: 1 } });
const size = { width: 4, height: 3 };
const data = (path) => readFileSync(`test/data/${path}`);
const text = (bytes) => new TextDecoder().decode(bytes);
const made = async (commission) =>
  joinBytes(...(await collected(fileOf(await deviceFor("cpu"), { recipe }, commission, () => undefined, {}))));

/** With a right check, so that the damage reaches what lies behind it. */
function linkAround(bytes) {
  const check = Buffer.from(Int32Array.of(hashText(text(bytes))).buffer);
  return `?v=1&seed=1#r=${Buffer.concat([check, deflateRawSync(bytes)]).toString("base64url")}`;
}

const READERS = {
  "a link": [() => utf8(`https://example.org/${encodeLink(recipe)}`), (bytes) => decodeLink(text(bytes))],
  "a link's data": [() => utf8(JSON.stringify(presets.Siblings)), (bytes) => decodeLink(linkAround(bytes))],
  "a recipe": [() => utf8(JSON.stringify(presets.Vitrail)), readRecipeFile],
  "a gallery": [() => utf8(galleryText([recipeText(recipe)])), (bytes) => parseGallery(parseJson(text(bytes)))],
  "a PNG": [() => made({ kind: "print", order: { format: "png", size } }), readRecipeFile],
  "an EXR": [() => made({ kind: "print", order: { format: "exr", size } }), readRecipeFile],
  "a model": [() => made({ kind: "glb", size }), readRecipeFile],
  "a drawing": [() => made({ kind: "svg", size: { width: 80, height: 60 } }), readRecipeFile],
  "a GIMP palette": [() => data("palettes/dusk.gpl"), readPalette],
  "a CSS palette": [() => utf8("rgb(1 2 3), oklch(0.5 0.1 20), #123456, teal"), readPalette],
  "an .ifs file": [() => data("ifs/awkward.ifs"), (bytes) => readFractint(bytes).map((entry) => entry.read())],
  "a Radiance panorama": [() => data("panoramas/rle.hdr"), decodePanorama],
  "an EXR panorama": [() => data("panoramas/half-zip.exr"), decodePanorama],
};

const WORDS = ["__proto__", "constructor", "null", "1e999", "-0", "[", "{", "}", '"', "\n", "%", "\0", "[[],{}]"];

const edit = fc.record({
  place: fc.nat(),
  removed: fc.oneof(fc.nat(8), fc.constantFrom(undefined, undefined, Infinity)),
  added: fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...WORDS.map(utf8), [255, 255, 255, 255], [255, 255, 255, 127], [0, 0, 0, 0]),
  ),
});

function damaged(bytes, { place, added, removed = added.length }) {
  const at = place % (bytes.length + 1);
  return joinBytes(bytes.subarray(0, at), added, bytes.subarray(at + removed));
}

test.each(Object.keys(READERS))("%s, however damaged, is read or refused in words", async (kind) => {
  const [make, read] = READERS[kind];
  const whole = await make();
  await read(whole);
  let refusals = 0;
  async function holds(edits) {
    try {
      await read(edits.reduce(damaged, whole));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals++;
    }
  }
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), holds),
    seeded(isFull ? 20_000 : 600),
  );
  expect(refusals).toBeGreaterThan(50);
});
