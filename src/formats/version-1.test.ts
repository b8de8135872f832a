/** What people stored with version 1 must open whole for ever. Never change its data to make these pass. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashOf } from "../../test/geometry-hashes.ts";
import { blockMeans, readData, renderFinished } from "../../test/render.ts";
import { generate } from "../generate/generate.ts";
import { hashText } from "../recipe/hash.ts";
import { decodeLink } from "../recipe/link.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { parseGallery } from "./gallery.ts";
import { readRecipeFile } from "./recipe-file.ts";

const [size, BLOCK] = [{ width: 96, height: 72 }, 24];
const stored = readData("version-1/expected");

function open(file) {
  const bytes = readFileSync(`test/data/version-1/${file}`);
  if (file.endsWith(".link")) return decodeLink(String(bytes));
  return file.endsWith(".gallery") ? parseGallery(JSON.parse(bytes)).recipes[0] : readRecipeFile(bytes);
}

/** Of which shape has which material. Colours may differ in their last bits between engines. */
function paintOf(recipe) {
  const { geometry, materials } = generate(recipe);
  const looks = materials.list.map(({ type, color, emission }) =>
    [type, ...[...color, ...emission].map((value) => value.toFixed(3))].join(),
  );
  return hashText(Array.from(geometry.shapes(), (shape) => looks[geometry.material(shape)]).join());
}

test.each(Object.keys(stored))("%s has its seed, its shapes, their paint and its look", async (file) => {
  const recipe = open(file);
  const { blocks, ...exact } = stored[file];
  const pixels = await renderFinished("cpu", recipe, { ...size, samples: 256 });
  const found = blockMeans(
    pixels.filter((_, at) => at % 4 < 3),
    size.width,
    BLOCK,
  );
  expect({ seed: recipe.seed, geometry: hashOf(recipe), paint: paintOf(recipe) }).toEqual(exact);
  // In levels of 255, which leaves room for other noise.
  expect(Math.max(...found.map((mean, at) => Math.abs(mean - blocks[at])))).toBeLessThan(3);
});

test("every key keeps its default", () => {
  const { given, filled } = readData("version-1/defaults");
  expect(parseRecipe(given)).toMatchObject(filled);
});

test("the stored files have every kind of object between them", () => {
  const kindsIn = ({ objects }) => objects.flatMap(Object.keys).filter((key) => key !== "material");
  expect(new Set(Object.keys(stored).map(open).flatMap(kindsIn))).toEqual(
    new Set(kindsIn(readData("version-1/defaults").given)),
  );
});
