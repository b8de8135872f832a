import { describe, expect, test } from "vitest";
import { distanceTo, firstHitOn, nearestOn } from "../../test/brute-force.ts";
import { BACKENDS, deviceFor, isFull } from "../../test/devices.ts";
import { randomStream, times } from "../../test/random.ts";
import { scenes } from "../../test/scenes.ts";
import { VARIANTS } from "../lab/variants.ts";
import { Queries } from "./queries.ts";
import { Shapes } from "./shapes.ts";
import { treeOfItems, treeOfShapes } from "./tree.ts";

const plans = [
  ...VARIANTS.filter(({ hints }, index) => index === 0 || hints === "none"),
  { name: "both passes on the split tree", plan: { reparent: true } },
  { name: "both passes on Morton trees", plan: { builder: "morton", leafSize: 7, perObject: true, reparent: true } },
  { name: "a stack of slabs, pushed up", plan: { builder: "sah", walk: "stack", volume: "slabs" } },
];

const plainShapesOf = (shapes) =>
  times(shapes.count, (node) => ({ node, ...shapes.at(node).bounds, isSphere: "sphere" in shapes.at(node).object }));

/** The indices of the answers that differ. */
const mismatches = (found, truths, within) =>
  truths.flatMap((truth, at) => (found[at] === truth || Math.abs(found[at] - truth) < within ? [] : at));

async function asking(backend, tree, ask) {
  const queries = new Queries(await deviceFor(backend), tree);
  return ask(queries).finally(() => queries.destroy());
}

describe.each(BACKENDS)("on the %s", (backend) => {
  const cases = Object.keys(scenes).flatMap((name) => times(isFull ? 6 : 1, (seed) => [name, seed]));

  test.each(cases)("every builder, pass and walk agrees with brute force in: %s (seed %i)", async (name, seed) => {
    const random = randomStream(seed);
    const shapes = new Shapes({ seed, objects: scenes[name](random) });
    const plain = plainShapesOf(shapes);
    const points = times(200, () => random.vector(-1.5, 1.5));
    const directions = points.map(() => random.direction());
    const lengths = points.map(() => random.between(0, 1.5));
    const hits = points.map((point, at) => firstHitOn(plain, point, directions[at]));
    const nearest = points.map((point) => nearestOn(plain, point));
    const rays = points.flatMap((point, at) => [...point, ...directions[at].map((run) => run * 7)]);
    const segments = points.flatMap((from, at) => [
      ...from,
      ...from.map((x, i) => x + lengths[at] * directions[at][i]),
    ]);

    for (const { name: variant, plan } of plans) {
      await asking(backend, treeOfShapes(shapes, plan), async (queries) => {
        expect(mismatches((await queries.firstHitBatch(rays)).distances, hits, 1e-3), variant).toEqual([]);
        const blocked = Array.from((await queries.blockedBatch(segments)).indices, (index) => index >= 0);
        expect(blocked, variant).toEqual(hits.map((distance, at) => distance < lengths[at]));
        const found = await queries.nearestBatch(points.flat());
        expect(mismatches(found.distances, nearest, 1e-5), variant).toEqual([]);
        const own = points.map((point, at) => (plain.length ? distanceTo(plain[found.indices[at]], point) : Infinity));
        expect(mismatches(own, nearest, 1e-5), variant).toEqual([]);
      });
    }
  });

  test("the nearest point on a cylinder or a rounded box is where its distance field says", async () => {
    const slab = (past) => Math.hypot(...past.map((x) => Math.max(x, 0))) + Math.min(Math.max(...past), 0);
    const fields = [
      [
        { cylinder: { radius: 0.4, height: 1.2, axis: "x" } },
        ([x, y, z]) => slab([Math.abs(x) - 0.6, Math.hypot(y, z) - 0.4]),
      ],
      [{ rounded: { rounding: 0.4 } }, (point) => slab(point.map((x) => Math.abs(x) - 0.3)) - 0.2],
      [{ sphere: {} }, (point) => Math.hypot(...point) - 0.5],
    ];
    const random = randomStream(5);
    const points = [[0, 0, 0], [0.1, 0, 0], ...times(300, () => random.vector(-0.8, 0.8))];
    for (const [object, field] of fields) {
      const found = await asking(backend, treeOfShapes(new Shapes({ objects: [object] })), (queries) =>
        queries.nearestBatch(points.flat()),
      );
      points.forEach((point, at) => {
        expect(found.distances[at]).toBeCloseTo(Math.abs(field(point)), 5);
        expect(field([...found.points.subarray(3 * at, 3 * at + 3)])).toBeCloseTo(0, 5);
      });
    }
  });

  test("single questions give the shape, the point and the nodes entered", async () => {
    const shapes = new Shapes({ objects: [{ box: {} }, { sphere: { center: [3, 0, 0] } }] });
    await asking(backend, treeOfShapes(shapes), async (queries) => {
      expect(await queries.nearest([5, 0, 0])).toMatchObject({ index: 1, point: [3.5, 0, 0], distance: 1.5 });
      expect(await queries.firstHit([0, 2, -0], [0, -1e-25, 0])).toMatchObject({
        item: { object: { box: { max: [0.5, 0.5, 0.5] } } },
        point: [0, 0.5, 0],
        distance: 1.5,
        nodesEntered: 1,
      });
      expect(await queries.firstHit([0, 2, 0], [0, 1, 0])).toEqual({ nodesEntered: 0 });
      expect(await queries.firstHit([0, 0, 0], [0, 0, 0])).toEqual({ nodesEntered: 0 });
      expect(await queries.blocked([1, 0, 0], [2, 0, 0])).toBe(false);
      expect(await queries.blocked([1, 0, 0], [1, 0, 0])).toBe(false);
      expect(await queries.blocked([1, 0, 0], [4, 0, 0])).toBe(true);
      await expect(queries.nearestBatch([0, 0, 0, 1, NaN, 0])).rejects.toThrow("Question 1 has NaN");
      await expect(queries.firstHitBatch([0, 0, 0])).rejects.toThrow("6 numbers");
      expect((await queries.nearestBatch([])).indices).toHaveLength(0);
    });
  });

  test("a batch of a million is answered in order", async () => {
    const heights = Float32Array.from({ length: 3e6 + 3 }, (_, at) => (at % 3 === 1 ? at + 1 : 0));
    const tree = treeOfItems([["slab", { min: [-1, -1, -1], max: [1, 0, 1] }]]);
    const { distances } = await asking(backend, tree, (queries) => queries.nearestBatch(heights));
    expect(distances).toHaveLength(1_000_001);
    expect(distances.findIndex((distance, at) => Math.abs(distance - (3 * at + 2)) > 1)).toBe(-1);
  });
});

test("a wrong plan or box, and testing everything in a large scene, are refused by name", () => {
  const box = { min: [0, 0, 0], max: [1, 1, 1] };
  expect(() => treeOfItems([], { builder: "kd" })).toThrow("builder");
  expect(() => treeOfItems([box, { ...box, max: [1, NaN, 1] }].entries())).toThrow("item 1");
  expect(() =>
    treeOfItems(
      times(5001, (item) => [item, box]),
      { walk: "everything" },
    ),
  ).toThrow("5,000");
});

test("an item's box is rounded outward", () => {
  const random = randomStream(1);
  for (const at of times(200, () => random.between(-1, 1) * 10 ** random.between(-9, 9))) {
    const { min, max } = treeOfItems([[0, { min: [at, at, at], max: [at, at, at] }]]).nodes.box(1);
    expect(min[0] <= at && at <= max[0]).toBe(true);
  }
});
