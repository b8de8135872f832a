import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../test/arbitrary.ts";
import { isFull } from "../../test/devices.ts";
import { renderRaw } from "../../test/render.ts";

/** Kept small enough to be quick. */
const tamed = ({ split, ...object }) => ({
  ...object,
  split: split && { ...split, maxDepth: Math.min(split.maxDepth, 6), repeat: [1, 2, 1], edits: [] },
});

test("any recipe that the controls can make renders with no NaN, infinity or negative light", async () => {
  const holds = async (recipe) => {
    const radiance = await renderRaw(
      "cpu",
      { ...recipe, objects: recipe.objects.map(tamed) },
      { width: 16, height: 12, samples: 4, attachments: {} },
    );
    expect(radiance.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(validAt([]), holds), { ...seeded(isFull ? 600 : 80), endOnFailure: true });
});
