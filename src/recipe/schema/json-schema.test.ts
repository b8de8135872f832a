import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { format } from "prettier";
import { expect, test } from "vitest";
import * as z from "zod";
import { seeded, validAt } from "../../../test/arbitrary.ts";
import { readData } from "../../../test/render.ts";
import { parseRecipe } from "../parse.ts";
import { presets } from "../presets/index.ts";
import { recipeSchema } from "./recipe.ts";
import { settings } from "./setting.ts";

const PATH = "public/recipe.schema.json";

test("the JSON Schema says what the schema says", async () => {
  const schema = z.toJSONSchema(recipeSchema, {
    target: "draft-7",
    io: "input",
    override({ zodSchema, jsonSchema }) {
      const { label, help } = settings.get(zodSchema) ?? {};
      if (help) Object.assign(jsonSchema, { title: label, description: help });
    },
  });
  const whole = {
    title: "A Kerf recipe",
    ...schema,
    properties: { $schema: { type: "string" }, ...schema.properties },
  };
  await expect(await format(JSON.stringify(whole), { parser: "json", printWidth: 120 })).toMatchFileSnapshot(
    `../../../${PATH}`,
  );
});

test("another validator takes valid recipes by it, and not misspelt or out-of-range ones", () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(PATH, "utf8")));
  const named = { $schema: "recipe.schema.json", ...presets.Forge };
  expect(parseRecipe(named)).toEqual(parseRecipe(presets.Forge));
  for (const recipe of [named, ...Object.values(presets), ...fc.sample(validAt([], true), seeded(100))])
    expect(isValid(recipe), JSON.stringify(isValid.errors)).toBe(true);
  for (const name of ["bad-key", "bad-range", "bad-version"]) expect(isValid(readData(`recipes/${name}`))).toBe(false);
});
