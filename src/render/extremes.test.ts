import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../test/arbitrary.ts";
import { BACKENDS, isFull } from "../../test/devices.ts";
import { renderRaw } from "../../test/render.ts";
import { Refusal } from "../recipe/refusal.ts";

/** Kept small enough to be quick. */
const tamed = ({ split, ifs, ...object }) => ({
  ...object,
  ifs: ifs && { ...ifs, maxDepth: Math.min(ifs.maxDepth, 5) },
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

test("so does any system that the controls can make", async () => {
  const holds = async (ifs) => {
    const recipe = { sky: { color: [1, 1, 1] }, materials: { one: {} }, objects: [tamed({ ifs })] };
    const radiance = await renderRaw("cpu", recipe, { width: 16, height: 12, samples: 4 });
    expect(radiance.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  };
  const systems = validAt(["objects", 0, "ifs"]).filter(
    ({ maps }) => maps.length > 0 && maps.every(({ scale }) => scale < 1),
  );
  await fc.assert(fc.asyncProperty(systems, holds), { ...seeded(isFull ? 2000 : 200), endOnFailure: true });
});

test.each(BACKENDS)("on the %s, so does any valid recipe, with settings far past their sliders", async (backend) => {
  let refusals = 0;
  const holds = async ({ render, ...recipe }) => {
    const objects = recipe.objects.map(tamed).map(({ scatter, ...object }) => ({
      ...object,
      scatter: scatter && { ...scatter, count: scatter.count % 50 },
    }));
    const input = { ...recipe, objects, render: { bounces: render.bounces % 300 } };
    const radiance = await renderRaw(backend, input, { width: 16, height: 12, samples: 4, attachments: {} }).catch(
      (error) => (error instanceof Refusal ? (refusals++, []) : Promise.reject(error)),
    );
    expect(radiance.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  };
  const runs = (backend === "cpu" ? 300 : 12) * (isFull ? 10 : 1);
  await fc.assert(fc.asyncProperty(validAt([], true), holds), { ...seeded(runs), endOnFailure: true });
  expect(refusals).toBeLessThan(runs / 2);
});

test("a lens that is focused on itself gives no NaN", async () => {
  const recipe = {
    camera: { aperture: 1e6, focus: 1e-30 },
    sky: { type: "gradient", color: [1, 1, 1], ground: [1, 1, 1] },
  };
  for (const value of await renderRaw("cpu", recipe, { width: 4, height: 4, samples: 4 })) expect(value).toBeCloseTo(1);
});
