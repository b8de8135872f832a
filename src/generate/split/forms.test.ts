import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded, validAt } from "../../../test/arbitrary.ts";
import { mean, sum } from "../../../test/random.ts";
import { boundsOf, centerOf, contains, shapesOf, sizeOf, volumeOf } from "../../../test/shapes.ts";
import { withAction, withMaterial } from "../../recipe/branch-edits.ts";
import { parseRecipe } from "../../recipe/parse.ts";
import { locate } from "../locate.ts";

const cube = { min: [-1, -1, -1], max: [1, 1, 1] };
const solid = { ...cube, fill: 1, gap: 0, minSize: 0 };
const recipeOf = (split, rest = {}) => ({ materials: { one: { color: [1, 0, 0] } }, objects: [{ split }], ...rest });
const split = (rule, rest) => shapesOf(recipeOf(rule, rest));
const rules = validAt(["objects", 0, "split"]).map((rule) => ({
  ...rule,
  ...cube,
  maxDepth: Math.min(rule.maxDepth, 7),
  repeat: [1, 1, 1],
  mirror: {},
  edits: [],
  // Sliding stretches the cells after they are cut, and has tests of its own.
  slide: 0,
}));
const sorted = (shapes, move = (corner) => corner) =>
  shapes
    .map(({ min, max }) =>
      [move(min), move(max)]
        .flat()
        .map((value) => Math.round(value * 1e4 + 0.123))
        .join(),
    )
    .sort();

describe("seeds lock apart", () => {
  test("re-rolling colour or layout moves no box", () => {
    const holds = (rule) =>
      void expect(split(rule, { seeds: { color: "a", layout: "b" } }).map(boundsOf)).toEqual(split(rule).map(boundsOf));
    fc.assert(fc.property(rules, holds), seeded(60));
  });

  test("re-rolling fill moves no cut", () => {
    const holds = (rule) => {
      const all = new Set(split({ ...rule, fill: 1, branchFill: 1, fillField: undefined }).map(boundsOf));
      return split(rule, { seeds: { fill: "other" } }).every((shape) => all.has(boundsOf(shape)));
    };
    fc.assert(fc.property(rules, holds), seeded(60));
  });

  test("each seed changes its own side, and with all four locked the main seed changes nothing", () => {
    const objects = [{ split: { maxDepth: 7, paint: [{ palette: {} }] } }, { scatter: {} }];
    const seeds = { form: "0", fill: "0", color: "0", layout: "0" };
    expect(shapesOf({ objects, seed: "other", seeds })).toEqual(shapesOf({ objects }));
    for (const stream of Object.keys(seeds))
      expect(shapesOf({ objects, seeds: { [stream]: "other" } })).not.toEqual(shapesOf({ objects }));
  });

  test("colours by branch stay put as the threshold moves", () => {
    const [coarse, fine] = [0.5, 0.1].map((stop) => split({ ...solid, stop, maxDepth: 9, paint: [{ palette: {} }] }));
    for (const cell of fine) expect(coarse.find((parent) => contains(parent, cell)).material).toEqual(cell.material);
  });
});

describe("repeats are exact copies", () => {
  test("along an axis", () => {
    const holds = (rule) => {
      const shapes = split({ ...rule, repeat: [1, 1, 4], max: [1, 1, 3] });
      const tile = (index) =>
        sorted(
          shapes.filter((shape) => Math.floor(centerOf(shape)[2] + 1) === index),
          ([x, y, z]) => [x, y, z - index],
        );
      expect(tile(3)).toEqual(tile(0));
    };
    fc.assert(fc.property(rules, holds), seeded(40));
  });

  test("in a mirror, to the bit", () => {
    const holds = (rule) => {
      const shapes = split({ ...rule, mirror: { x: true, z: true } });
      expect(
        shapes.map(({ min, max }) => boundsOf({ min: min.with(0, -max[0]), max: max.with(0, -min[0]) })).sort(),
      ).toEqual(shapes.map(boundsOf).sort());
    };
    fc.assert(fc.property(rules, holds), seeded(40));
  });

  test.each([1, 2, 3])("between twins, even where the threshold varies (seed %i)", (seed) => {
    const rule = {
      min: [0, 0, 0],
      max: [300, 1, 1],
      minSize: 0.1,
      lengthBias: 8,
      slices: [3],
      minDepth: 1,
      maxDepth: 12,
      twins: 1,
      stopField: { noise: 0.3 },
      fillField: { byPosition: [0.002, 0, 0] },
    };
    const shapes = split(rule, { seed });
    const third = (index) =>
      shapes
        .filter((shape) => Math.floor(centerOf(shape)[0] / 100) === index)
        .flatMap(({ min, max }) => [min[0] - 100 * index, max[0] - 100 * index, min[1], max[2]]);
    expect(third(2)).toHaveLength(third(0).length);
    expect(Math.max(0, ...third(2).map((value, at) => Math.abs(value - third(0)[at])))).toBeLessThan(1e-4);
  });
});

test("cuts snap to the grid", () => {
  const corners = split({ ...solid, grid: 0.125, slices: [2, 3, 7], sliceJitter: 1, stop: 0.05 }).flatMap(
    ({ min, max }) => [...min, ...max],
  );
  expect(corners.filter((value) => !Number.isInteger(value * 8))).toEqual([]);
});

test("detail gathers where the threshold's field is low", () => {
  const shapes = split({ ...solid, stop: 0.3, maxDepth: 12, stopField: { byPosition: [0.3, 0, 0] } });
  expect(mean(shapes.map((shape) => centerOf(shape)[0]))).toBeLessThan(-0.3);
});

test.each([
  [{ shape: "sphere", radius: 0.9 }, (4 / 3) * Math.PI * 0.9 ** 3],
  [{ shape: "box", size: [1.1, 0.7, 1.5] }, 1.1 * 0.7 * 1.5],
  [{ shape: "torus", radius: 0.6, height: 0.6, axis: "z" }, 2 * Math.PI ** 2 * 0.6 * 0.3 ** 2],
  [{ shape: "cylinder", radius: 0.7, height: 1.3, axis: "x" }, Math.PI * 0.7 ** 2 * 1.3],
  [{ shape: "terrain", radius: 0.1, height: 0.5, center: [0, 0.5, 0] }, 6],
])("the outline %j keeps its volume, and biting it leaves the rest", (outline, volume) => {
  const carved = (mode) =>
    sum(split({ ...solid, stop: 0.5, maxDepth: 15, outlines: [{ ...outline, mode, refine: 15 }] }).map(volumeOf));
  expect(Math.abs(carved("keep") / volume - 1)).toBeLessThan(0.02);
  expect(carved("keep") + carved("bite")).toBeCloseTo(8, 3);
});

test("a street is as wide as its share of the parts that it divides", () => {
  const [low, high] = split({ ...solid, maxDepth: 1, axes: [1, 0, 0], jitter: 0, kerf: 0.1 });
  expect([low.min[0], low.max[0], high.min[0]]).toEqual([-1, -0.05, 0.05].map(Math.fround));
});

test("heights rise from the floor of their cells, and glow follows size", () => {
  const shapes = split({
    ...solid,
    axes: [1, 0, 1],
    maxDepth: 8,
    stop: 0.3,
    height: { base: 0.25, byBranch: 0, byCell: 0.25 },
    paint: [{ glow: 1, glowBySize: -1 }],
  });
  for (const shape of shapes) {
    expect([shape.min[1], shape.max[1] >= -0.5, shape.max[1] <= 0]).toEqual([-1, true, true]);
    expect(
      Math.abs(Math.log2((shape.material.emission[0] / 0.8) * (Math.sqrt(sizeOf(shape)[0] * sizeOf(shape)[2]) / 0.1))),
    ).toBeLessThan(0.17);
  }
});

describe("a branch", () => {
  const rule = { ...solid, maxDepth: 8, stop: 0.2, slices: [2, 3] };
  const before = split(rule);
  const { branches } = locate(parseRecipe(recipeOf(rule)), centerOf(before[40]));
  const branch = branches[3];
  const isIn = (shape) => contains(branch, shape);

  test("is found from any point of its leaves, through mirrors and repeats", () => {
    const recipe = recipeOf({ ...rule, fill: 0.5, maxDepth: 5, repeat: [2, 1, 3], mirror: { x: true, y: true } });
    for (const shape of shapesOf(recipe))
      expect(sorted([locate(parseRecipe(recipe), centerOf(shape)).branches.at(-1)])).toEqual(sorted([shape]));
    expect(locate(parseRecipe(recipe), [5, 5, 5])).toBeUndefined();
  });

  test.each([
    ["reroll", (inside) => expect(inside.map(boundsOf)).not.toEqual(before.filter(isIn).map(boundsOf))],
    ["split", (inside) => expect(inside).toHaveLength(2 * before.filter(isIn).length)],
    ["merge", (inside) => expect(sorted(inside)).toEqual(sorted([branch]))],
    ["hide", (inside) => expect(inside).toEqual([])],
  ])("takes %s, and nothing outside it changes", (action, check) => {
    const edits = withAction([], branch.path, action);
    const after = split({ ...rule, edits });
    check(after.filter(isIn));
    expect(after.filter((shape) => !isIn(shape))).toEqual(before.filter((shape) => !isIn(shape)));
    expect(withAction(edits, branches[1].path, "reset")).toEqual([]);
  });

  test("takes a material", () => {
    for (const shape of split({ ...rule, edits: withMaterial([], branch.path, "one") }))
      expect(shape.material.color[0]).toBe(isIn(shape) ? 1 : 0.8);
  });
});

test("a repeat that multiplies past the limit is refused", () => {
  expect(() => split({ repeat: [1000, 1000, 1000], minSize: 0, maxDepth: 2, fill: 1 })).toThrow("4,000,000 shapes");
});

test("a seed's accents may be stored composed or apart", () => {
  expect(split({ maxDepth: 6 }, { seed: "cafe\u0301" })).toEqual(split({ maxDepth: 6 }, { seed: "caf\u00e9" }));
});
