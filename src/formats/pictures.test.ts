import { decodeRgbExr, init } from "exrs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { randomStream } from "../../test/random.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { Refusal } from "../recipe/refusal.ts";
import { encodeExr, exrLines } from "./exr.ts";
import { fileStem } from "./file-name.ts";
import { encodePng } from "./png.ts";
import { headerOf, readRecipeFile, recipeText } from "./recipe-file.ts";

const size = { width: 13, height: 7 };
const random = randomStream(1);
const recipe = parseRecipe({ seed: "ünï 🎲", objects: [{ split: { stop: 0.3 } }] });
const rgba = new Uint8Array(4 * 13 * 7).map((_, at) => (at % 4 === 3 ? 255 : 256 * random.next()));
const radiance = new Float32Array(3 * 13 * 7).map(() => 10 ** random.between(-6, 6));

async function inTwoStrips(encode, values, wrap = (strip) => strip) {
  const cut = (values.length / 7) * 3;
  const pieces = [];
  for await (const piece of encode(headerOf(recipe, size), [values.subarray(0, cut), values.subarray(cut)].map(wrap)))
    pieces.push(piece);
  return Buffer.concat(pieces);
}

function linesOf(rgb) {
  const lines = exrLines(rgb.length / 3 / 13, 13, 3);
  rgb.forEach((value, at) => (lines.floatsAt(Math.floor(at / 39), 2 - (at % 3))[Math.floor(at / 3) % 13] = value));
  return lines.bytes;
}

const [png, exr] = [
  await inTwoStrips(encodePng, rgba),
  await inTwoStrips((header, strips) => encodeExr(header, { floats: [..."BGR"] }, strips), radiance, linesOf),
];

test("another library reads the PNG", () => {
  expect(decode(png, { checkCrc: true })).toMatchObject({ ...size, data: rgba.filter((_, at) => at % 4 < 3) });
});

test("another library reads the EXR", async () => {
  await init();
  expect(decodeRgbExr(exr)).toMatchObject({ ...size, interleavedRgbPixels: radiance });
});

test.each([
  ["PNG", png],
  ["EXR", exr],
])("a %s carries its recipe, and cut anywhere gives that or a refusal", (_, file) => {
  expect(readRecipeFile(file)).toEqual(recipe);
  for (let end = 0; end < 600; end++) {
    try {
      expect(readRecipeFile(file.subarray(0, end))).toEqual(recipe);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  }
});

test("a recipe saved with a byte order mark and CRLF reads the same, and one in Latin-1 is refused", () => {
  expect(readRecipeFile(Buffer.from(`\ufeff${recipeText(recipe).replaceAll("\n", "\r\n")}`))).toEqual(recipe);
  expect(() => readRecipeFile(Buffer.from('{"seed":"café"}', "latin1"))).toThrow("not UTF-8");
});

test("a seed stays harmless in a file name", () => {
  expect([fileStem("../<b>=1+1"), fileStem(""), fileStem("été 42")]).toEqual(["kerf-b-1-1", "kerf", "kerf-été-42"]);
});
