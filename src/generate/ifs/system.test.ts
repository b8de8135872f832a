import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isFull } from "../../../test/devices.ts";
import { boundsOfPoints, chaosGame, isImplicit, mapped, randomMaps, straysFromChaosGame } from "../../../test/ifs.ts";
import { randomStream, times } from "../../../test/random.ts";
import { entryNamed, readFractint } from "../../formats/fractint.ts";
import { affineOf, stretchOf } from "../../recipe/affine.ts";
import { parseRecipe } from "../../recipe/parse.ts";
import { presets } from "../../recipe/presets/index.ts";
import { thirds } from "../../recipe/presets/lattice.ts";
import { expand } from "../expand.ts";
import { generate } from "../generate.ts";
import { attractorOf } from "./attractor.ts";
import { leafCountOf } from "./job.ts";
import { tightBall, tightBox } from "./volume.ts";

const ruleOf = (ifs) => parseRecipe({ objects: [{ ifs }] }).objects[0].ifs;
const made = (ifs, expansion) => generate(parseRecipe({ objects: [{ ifs }] }), expansion);
const awkward = (name) => entryNamed(readFractint(readFileSync("test/data/ifs/awkward.ifs")), name).read();
const turn = (cosine, sine, offset) => ({ x: [cosine, -sine, 0], y: [sine, cosine, 0], offset });
const seeds = times(isFull ? 60 : 8, (seed) => seed);

const SYSTEMS = {
  "a fern, whose stem is singular": { flat: true, maps: presets.Fern.objects[0].ifs.maps },
  "a spiral that shrinks by 0.93": {
    flat: true,
    maps: [turn(0.87, 0.33, [0, 0, 0]), { scale: 0.15, offset: [1, 0, 0] }],
  },
  "a shear that stretches before it shrinks": {
    flat: true,
    maps: [
      { x: [0.5, 1.1, 0], y: [0, 0.5, 0] },
      { scale: 0.4, offset: [1, 0, 0] },
      { scale: 0.4, offset: [0, 1, 0] },
    ],
  },
  "a threefold turn": { flat: true, maps: [turn(-0.5, 0.866025, [0, 0, 0]), { scale: 0.42, offset: [1, 0, 0] }] },
  "a heavy overlap": {
    flat: true,
    maps: [turn(0.6, 0.5, [0, 0, 0]), turn(0.7, -0.3, [1, 0, 0]), turn(0.75, 0.1, [0, 1, 0])],
  },
  "a half turn": awkward("halfturn"),
  "a repeated map": awkward("repeated-map.2"),
  "a solid with no weights": awkward("noweights"),
};

test.each(Object.keys(SYSTEMS))("the outline of %s is that of the chaos game", async (name) => {
  const { drawn, plotted, pixels } = await straysFromChaosGame(SYSTEMS[name]);
  expect(pixels).toBeGreaterThan(1000);
  expect(drawn).toBeLessThan(0.01);
  expect(plotted).toBeLessThan(0.01);
});

/** One point in each cell of a level at which cells are under a thousandth of the whole. */
function everyPoint(rule) {
  let points = chaosGame(rule, 1);
  while (points.length < 30_000) points = points.flatMap((point) => rule.maps.map((map) => mapped(map, point)));
  return points;
}

test.each(seeds)("the root box and ball hold the attractor, and are tight (seed %i)", (seed) => {
  const rule = ruleOf({ maps: randomMaps(randomStream(seed), 2 + (seed % 3)) });
  const [attractor, points] = [attractorOf(rule), everyPoint(rule)];
  const [box, seen] = [tightBox(attractor), boundsOfPoints(points)];
  const ball = tightBall(attractor, box);
  for (const slack of [0, 1, 2].flatMap((axis) => [seen.min[axis] - box.min[axis], box.max[axis] - seen.max[axis]])) {
    expect(slack).toBeGreaterThan(-1e-7);
    expect(slack).toBeLessThan(0.005 * ball.radius);
  }
  const reachFrom = (center) =>
    points.reduce((most, point) => Math.max(most, Math.hypot(...point.map((at, axis) => at - center[axis]))), 0);
  expect(reachFrom(ball.center)).toBeLessThanOrEqual(ball.radius);
  const random = randomStream(seed);
  const others = times(12, () => ball.center.map((at) => at + random.between(-0.1, 0.1) * ball.radius));
  expect(Math.min(...[ball.center, ...others].map(reachFrom))).toBeGreaterThan(0.98 * ball.radius);
});

test("a sponge's box is exact, and a tetrahedron's ball is its circumsphere", () => {
  const box = tightBox(attractorOf(ruleOf({ maps: thirds(3, 0, 1) })));
  for (const side of [...box.min, ...box.max]) expect(Math.abs(side)).toBeCloseTo(1.5, 10);
  const attractor = attractorOf(ruleOf({ maps: presets.Tetrahedron.objects[0].ifs.maps }));
  expect(tightBall(attractor, tightBox(attractor)).radius / 3).toBeCloseTo(1, 2);
});

test.each(seeds)("a map's stretch is the most that it lengthens any line (seed %i)", (seed) => {
  const random = randomStream(seed);
  const map = {
    scale: 1,
    x: random.vector(-1, 1),
    y: random.vector(-1, 1),
    z: random.vector(-1, 1),
    offset: [0, 0, 0],
  };
  const most = Math.max(...times(20_000, () => Math.hypot(...mapped(map, random.direction()))));
  expect(stretchOf(affineOf(map, false)) / most).toBeGreaterThan(1 - 1e-6);
  expect(stretchOf(affineOf(map, false)) / most).toBeLessThan(1.002);
});

const half = { scale: 0.5, offset: [1, 0, 0] };

test.each([
  ["one that grows", [half, { scale: 1.2 }], "map 2"],
  ["a slide", [half, half, { offset: [0, 0.1, 0] }], "map 3"],
  ["two half turns about different points", [turn(-1, 0, [0, 0, 0]), turn(-1, 0, [1, 0, 0]), half], "map"],
  ["one that keeps one direction's length", [half, { x: [0.5, 0, 0] }], "map 2"],
  [
    "two that each shrink in the end, and together grow",
    [
      { x: [0, 2, 0], y: [0, 0, 0], z: [0, 0, 0] },
      { x: [0, 0, 0], y: [2, 0, 0], z: [0, 0, 0] },
    ],
    "map 1",
  ],
  ["only a mirror", [{ x: [-1, 0, 0] }], "map 1"],
])("a system with %s is refused, naming the map", (_, maps, named) => {
  expect(() => made({ maps })).toThrow(`objects[0].ifs: This system has no attractor: ${named}`);
});

test("a turn that is given to two decimals is still a symmetry", () => {
  expect(attractorOf(ruleOf({ flat: true, maps: [turn(0.31, 0.95, [0, 0, 0]), half] })).maps).toHaveLength(5);
  expect(attractorOf(ruleOf({ flat: true, maps: [turn(0.5, 0.87, [3, 1, 0]), half] })).maps).toHaveLength(6);
});

test("stopping at a size gives uneven maps even detail, and the leaves are counted rightly", () => {
  const ifs = { maps: [{ scale: 0.6 }, { scale: 0.2, offset: [1, 1, 1] }], maxDepth: 100, minSize: 0.01 };
  const { geometry } = made(ifs, { mostLeaves: 1e5, cutsShort: true });
  const sizes = Array.from(geometry.shapes(), (shape) => (geometry.max(shape, 0) - geometry.min(shape, 0)) / 2);
  expect(Math.max(...sizes)).toBeLessThan(0.0101);
  expect(Math.min(...sizes)).toBeGreaterThan(0.2 * 0.0099);
  expect(leafCountOf([...made(ifs).systems.values()][0])).toBe(sizes.length);
});

test("heavy overlap is expanded, and endless detail ends within the limit", () => {
  const maps = [0, 1, 2, 3].map((corner) => ({ scale: 0.75, offset: [corner & 1, corner >> 1, 0] }));
  const ifs = { maps, flat: true, maxDepth: 1000 };
  expect(isImplicit(ifs)).toBe(false);
  expect(made(ifs).geometry.shapeCount).toBeLessThanOrEqual(150_000);
  expect(made(ifs).geometry.shapeCount).toBeGreaterThan(10_000);
});

test("two maps that are nearly one are expanded, since a ray would walk both at every level", () => {
  const withTwin = (offset) => ({ maps: [{ scale: 0.6 }, { scale: 0.6, offset }, { scale: 0.3, offset: [1, 1, 1] }] });
  expect([isImplicit(withTwin([0.001, 0, 0])), isImplicit(withTwin([1, 0, 0]))]).toEqual([false, true]);
});

test("frames and glass show every level above the leaves", () => {
  const count = (volumes) => made({ maps: thirds(3, 0), maxDepth: 3, volumes }).loose.length;
  expect([count({ show: "glass" }), count({ show: "frames" }), count({ show: "glass", levels: 2 })]).toEqual([
    73,
    12 * 73,
    9,
  ]);
});

test("an exported recipe keeps its system, and the materials that the system names", () => {
  const recipe = parseRecipe({ ...presets.Tetrahedron, objects: [...presets.Tetrahedron.objects, { scatter: {} }] });
  const exported = parseRecipe(expand(recipe));
  expect(exported.objects[0]).toEqual(recipe.objects[0]);
  expect(generate(exported).geometry.shapeCount).toBe(generate(recipe).geometry.shapeCount);
});
