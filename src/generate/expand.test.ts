import { expect, test } from "vitest";
import { shapesOf } from "../../test/shapes.ts";
import { readRecipeFile, recipeText } from "../formats/recipe-file.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { presets } from "../recipe/presets/index.ts";
import { expand } from "./expand.ts";

test.each(Object.keys(presets))("%s, expanded and read back, has the same shapes and materials", (name) => {
  const expanded = readRecipeFile(Buffer.from(recipeText(expand(parseRecipe(presets[name])))));
  const [before, after] = [presets[name], expanded].map(shapesOf);
  const kinds = new Set(expanded.objects.flatMap((object) => Object.keys(object)));
  expect(["split", "scatter", "ifs"].filter((kind) => kinds.has(kind))).toEqual(
    presets[name].objects.some(({ ifs }) => ifs) ? ["ifs"] : [],
  );
  expect(after).toHaveLength(before.length);
  const looks = (shapes) => JSON.stringify(shapes.map(({ kind, material }) => [kind, Object.entries(material).sort()]));
  expect(looks(after) === looks(before)).toBe(true);
  // A sphere is written as a centre and a radius, which round once more.
  const drifts = before.flatMap(({ min, max }, index) =>
    [...min, ...max].map((value, at) => Math.abs(value - [...after[index].min, ...after[index].max][at])),
  );
  expect(drifts.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-6);
});
