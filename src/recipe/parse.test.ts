import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../test/arbitrary.ts";
import { readFileSync } from "node:fs";
import { linearOf } from "./color.ts";
import { condense } from "./condense.ts";
import { withValue } from "./edit.ts";
import { parseRecipe, parseRecipeText } from "./parse.ts";
import { openingPreset } from "./presets/index.ts";
import { Refusal } from "./refusal.ts";

test.each([
  ["bad-range", "objects[0].split.stop is 1.5, but must be a number between 0 and 1."],
  ["bad-key", 'objects[0].split.treshold is not a setting. Did you mean "stop"?'],
  [
    "bad-material",
    `objects[0].material is "chorme", but must name one of the recipe's materials. Did you mean "chrome"?`,
  ],
  ["bad-box", "objects[0].box.min is [0, 1, 0], but must be no greater than max, [1,0,1], on every axis."],
  ["bad-version", "made by a newer Kerf"],
])("%s is refused with its cause", (name, message) => {
  expect(() => parseRecipeText(readFileSync(`test/data/recipes/${name}.json`, "utf8"))).toThrow(message);
});

test.each([
  [{ camra: {} }, 'camra is not a setting. Did you mean "camera"?'],
  [{ objects: [{ split: { maxdepth: 3 } }] }, 'Did you mean "maxDepth"?'],
  [{ camera: { position: [1, "2", 3] } }, 'camera.position is [1, "2", 3], but must be three numbers'],
  [{ camera: { position: [0, 0, 0] } }, "must be apart from the target"],
  [{ sky: { color: "blurple" } }, 'sky.color is "blurple", but must be a CSS colour'],
  [{ materials: { a: { type: "wood" } } }, 'materials.a.type is "wood", but must be one of "diffuse"'],
  [{ objects: [{}] }, "objects[0] is {}, but must be an object with exactly one of the keys"],
  [{ objects: [{ box: {}, material: "toString" }] }, "must name one of the recipe's materials"],
  [[], "The recipe is [], but must be an object."],
])("%j is refused with its cause", (input, message) => {
  expect(() => parseRecipe(input)).toThrow(message);
});

test("broken JSON is refused with its line", () => {
  expect(() => parseRecipeText('{\n"seed": 1,\n}')).toThrow(/not valid JSON.*line 3/);
});

test("what is left out adds nothing", () => {
  expect(parseRecipe({})).toMatchObject({ objects: [], materials: {}, sky: { color: [0, 0, 0], suns: [] } });
  expect(condense(parseRecipe({}))).toEqual({ version: 1 });
});

test("a CSS colour is sRGB, and a seed reads the same as text or number", () => {
  expect(linearOf("#BC0000")[0]).toBeCloseTo(0.5029, 4);
  expect(linearOf("hsl(120 100% 50%)")).toEqual([0, 1, 0]);
  expect(parseRecipe({ seed: 42 })).toEqual(parseRecipe({ seed: "42" }));
});

test("condensing loses nothing", () => {
  fc.assert(
    fc.property(validAt([]), (recipe) => void expect(parseRecipe(condense(recipe))).toEqual(recipe)),
    seeded(200),
  );
});

test("any JSON anywhere is either taken or refused in words", () => {
  const paths = [
    [],
    ["camera"],
    ["sky", "color"],
    ["sky", "suns", 0],
    ["materials", "stone"],
    ["objects", 0, "split"],
    ["objects", 0, "split", "paint", 0, "palette"],
  ];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, value) => {
      try {
        expect(parseRecipe(withValue(openingPreset, path, value)).version).toBe(1);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    seeded(500),
  );
});
