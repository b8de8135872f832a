import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../test/arbitrary.ts";
import { randomStream } from "../../test/random.ts";
import { boundsOf, shapesOf } from "../../test/shapes.ts";
import { withPalette } from "./attach.ts";
import { History } from "./history.ts";
import { parseRecipe } from "./parse.ts";
import { openingPreset } from "./presets/index.ts";
import { varied } from "./vary.ts";

const { next } = randomStream(1);
const opening = parseRecipe(openingPreset);

test("a gesture is one step of undo, and a new change drops what was undone", () => {
  const history = new History();
  for (const before of [0, 1, 2]) history.record(before, "drag");
  history.endGesture();
  history.record(3, "drag");
  expect([history.undo(4), history.undo(3), history.undo(0), history.redo(0)]).toEqual([3, 0, 0, 3]);
  history.record(3);
  expect([history.canRedo, history.undo(9)]).toEqual([false, 3]);
});

test("a variation of any recipe is a valid recipe, and at no strength is that recipe", () => {
  const holds = (recipe) => {
    const variation = varied(recipe, 1, next);
    expect(parseRecipe(variation)).toEqual(variation);
    expect(varied(recipe, 0, next)).toEqual(recipe);
  };
  fc.assert(fc.property(validAt([]), holds), seeded(100));
});

test("with form and fill locked, a variation has the same boxes in other colours", () => {
  const locked = { ...opening, seeds: { form: opening.seed, fill: opening.seed } };
  const [before, after] = [locked, varied(locked, 1, next)].map(shapesOf);
  expect(after.map(boundsOf)).toEqual(before.map(boundsOf));
  expect(after.some((shape, index) => shape.material.color[1] !== before[index].material.color[1])).toBe(true);
});

test("an imported palette colours a scene whether it had one or not", () => {
  const hasBlue = (recipe) =>
    shapesOf(withPalette(recipe, ["#0000ff"])).some(({ material }) => String(material.color) === "0,0,1");
  expect([hasBlue(opening), hasBlue(parseRecipe({ objects: [{ split: {} }] }))]).toEqual([true, true]);
  expect(hasBlue(parseRecipe({ objects: [{ ifs: { maps: [{ scale: 0.5 }] } }] }))).toBe(true);
  expect(() => withPalette(parseRecipe({}), ["red"])).toThrow("has neither");
});
