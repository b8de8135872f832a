import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../../test/arbitrary.ts";
import { mean, sum, times } from "../../../test/random.ts";
import { boundsOf, contains, overlap, shapesOf, sizeOf, volumeOf } from "../../../test/shapes.ts";
import { power } from "./depth.ts";

const bounds = { min: [-1, -0.5, -2], max: [1, 0.5, 1] };
const rules = validAt(["objects", 0, "split"]).map((rule) => ({
  ...rule,
  ...bounds,
  maxDepth: Math.min(rule.maxDepth, 6),
  repeat: rule.repeat.map((count) => (count > 6 ? 2 : 1)),
  edits: [],
  // Sliding stretches the cells after they are cut, and has tests of its own.
  slide: 0,
}));
const split = (rule, seed = 1) => shapesOf({ seed, materials: { one: {} }, objects: [{ split: rule }] });
const solid = {
  fill: 1,
  gap: 0,
  dropSize: 0,
  outlines: [],
  kerf: 0,
  branchFill: 1,
  fillField: undefined,
  height: undefined,
  shapes: ["box"],
};

test.each([0, 1, 4, 11])("with nothing to stop it, depth %i gives that power of two", (maxDepth) => {
  expect(split({ stop: 0, fill: 1, minSize: 0, gap: 0, maxDepth })).toHaveLength(2 ** maxDepth);
});

test("leaves never overlap, and stay inside the bounds", () => {
  const holds = (rule, seed) =>
    split(rule, seed).every((a, index, all) => contains(bounds, a) && !all.slice(0, index).some((b) => overlap(a, b)));
  fc.assert(fc.property(rules, fc.nat(), holds), seeded(100));
});

test("with no gap and full fill, the leaves tile the bounds", () => {
  fc.assert(
    fc.property(
      rules,
      fc.nat(),
      (rule, seed) => void expect(sum(split({ ...rule, ...solid }, seed).map(volumeOf))).toBeCloseTo(6, 5),
    ),
    seeded(100),
  );
});

test("a lower threshold only refines the cells", () => {
  const holds = (rule, seed) => {
    const [coarse, fine] = [rule.stop, rule.stop / 2].map((stop) =>
      split({ ...rule, ...solid, minDepth: 2, stop }, seed),
    );
    return fine.every((cell) => coarse.some((parent) => contains(parent, cell)));
  };
  fc.assert(fc.property(rules, fc.nat(), holds), seeded(60));
});

test("no cut leaves a side under the minimum size", () => {
  const holds = (rule, seed) =>
    split({ ...rule, ...solid, minSize: 0.15, repeat: [1, 1, 1] }, seed).every(
      (cell) => Math.min(...sizeOf(cell)) > 0.15 - 1e-6,
    );
  fc.assert(fc.property(rules, fc.nat(), holds), seeded(60));
});

test("a lower fill only removes boxes, in proportion", () => {
  const [all, some] = [1, 0.3].map((fill) => split({ stop: 0, maxDepth: 12, minSize: 0, fill }).map(boundsOf));
  expect(new Set([...all, ...some]).size).toBe(all.length);
  expect(some.length / all.length).toBeCloseTo(0.3, 1);
});

test("cells stop with the stated chance for each halving", () => {
  const count = (slices) =>
    mean(
      times(40, (seed) => split({ ...solid, minSize: 0, slices, stop: 0.3, minDepth: 6, maxDepth: 8 }, seed).length),
    );
  // 64 cells each stop or go on: twice with chance 0.7 for halves, once with chance 0.49 for quarters.
  expect(count([2]) / (64 * (0.3 + 0.7 * 2 * (0.3 + 0.7 * 2)))).toBeCloseTo(1, 1);
  expect(count([4]) / (64 * (0.51 + 0.49 * 4))).toBeCloseTo(1, 1);
  expect(power(0.7, Math.log2(5))).toBeCloseTo(0.7 ** Math.log2(5), 4);
});

test("cells that are never drawn count toward their own limit", () => {
  expect(() => split({ stop: 0, fill: 0, minSize: 0, maxDepth: 40 })).toThrow("16,000,000 cells");
});
