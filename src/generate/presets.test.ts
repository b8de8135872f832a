import { expect, test } from "vitest";
import { isFull } from "../../test/devices.ts";
import { times } from "../../test/random.ts";
import { withValue } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { presets } from "../recipe/presets/index.ts";
import { settingAt } from "../recipe/schema/walk.ts";
import { generate } from "./generate.ts";

const path = ["objects", 0, "split", "stop"];
const { min, max } = settingAt(path).control;
const seedsFor = (name) => (["Quarry", "Classic"].includes(name) ? 20 : 2) * (isFull ? 50 : 2);

test.each(
  Object.keys(presets)
    .filter((name) => presets[name].objects[0].split)
    .flatMap((name) => [
      [name, min],
      [name, max],
    ]),
)("%s is rich on every seed at a threshold of %d", (name, stop) => {
  const recipe = withValue(parseRecipe(presets[name]), path, stop);
  const counts = times(
    seedsFor(name),
    (seed) => generate({ ...recipe, objects: recipe.objects.slice(0, 1), seed: String(seed) }).geometry.shapeCount,
  );
  expect(Math.min(...counts)).toBeGreaterThan(65);
  expect(Math.max(...counts)).toBeLessThan(500_000);
});
