import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spanOf } from "../../test/brute-force.ts";
import { deviceFor } from "../../test/devices.ts";
import { randomStream, times } from "../../test/random.ts";
import { HostQueries } from "./host-queries.ts";
import { Queries } from "./queries.ts";
import { search } from "./search.ts";
import { treeOfItems } from "./tree.ts";

const random = randomStream(2);
const boxes = times(800, () => {
  const min = random.vector(-1, 1);
  return { min, max: min.map((low) => Math.fround(low + random.between(0, 0.15))) };
});
const pairs = boxes.map((box) => [box, box]);
const clamped = ({ min, max }, point) => point.map((at, axis) => Math.min(Math.max(at, min[axis]), max[axis]));
const gapTo = (box, point) => Math.hypot(...clamped(box, point).map((at, axis) => at - point[axis]));
const points = times(300, () => random.vector(-1.2, 1.2)).filter((at) => boxes.every((box) => gapTo(box, at) > 0));

const solidBox = {
  nearestOf: clamped,
  spanOf(box, origin, direction) {
    const span = spanOf(box, origin, direction);
    return span[0] <= span[1] ? span : undefined;
  },
};

test.each([{}, { builder: "morton", reparent: true }])(
  "the TypeScript walk enters as many nodes as the WGSL one, and finds the same items (%o)",
  async (plan) => {
    const tree = treeOfItems(pairs, { ...plan, walk: "octants" });
    const [host, device] = [new HostQueries(tree, solidBox), new Queries(await deviceFor("cpu"), tree)];
    for (const [at, point] of points.entries()) {
      const [direction, other] = [random.direction(), points.at(at - 1)];
      const { index, nodesEntered } = await device.firstHit(point, direction);
      const hit = host.firstHit(point, direction);
      expect([hit.index, hit.nodesEntered]).toEqual([index, nodesEntered]);
      expect(host.nearest(point).index).toBe((await device.nearest(point)).index);
      expect(host.blocked(point, other)).toBe(await device.blocked(point, other));
    }
    device.destroy();
  },
);

/** Counts the boxes within 0.3 of a point, and the box tests that it took. */
const countWithin = `
  import package::traversal::{node::nodes, route::GO_ON};
  struct Search { point: vec3f, count: f32, tests: f32 }
  struct Key { rank: f32 }
  fn directionOf(search: ptr<function, Search>) -> vec3f { return (*search).point; }
  fn keyOf(search: ptr<function, Search>, node: u32) -> Key {
    return Key(distance((*search).point, clamp((*search).point, nodes[node].min, nodes[node].max)));
  }
  fn isInBound(search: ptr<function, Search>, key: Key) -> bool { return key.rank < 0.3; }
  fn testLeaf(search: ptr<function, Search>, leaf: u32, key: Key) -> u32 { (*search).count += 1; return GO_ON; }
  fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool { (*search).tests += 1; return isInBound; }`;

test.each(["point", "stored", "ray"])(
  "a search of one's own, in %s order, meets each item in range once",
  async (order) => {
    const tree = treeOfItems(pairs);
    const queries = new Queries(await deviceFor("gpu"), tree);
    const states = Float32Array.from(points.flatMap((point) => [...point, 0, 0, 0, 0, 0]));
    const ended = new Float32Array(await queries.search({ wgsl: countWithin, order, stateBytes: 32 }, states));
    points.forEach((point, at) => {
      let [count, tests] = [0, 0];
      const own = {
        keyOf: (box) => gapTo(box, point),
        bound: () => 0.3,
        testLeaf: () => void count++,
        visit: (_, isInBound) => (tests++, isInBound),
      };
      search(tree, own, order === "ray" ? point : order);
      expect(count).toBe(boxes.filter((box) => gapTo(box, point) < 0.3).length);
      expect([ended[8 * at + 3], ended[8 * at + 4]]).toEqual([count, tests]);
    });
    queries.destroy();
  },
);

test("the visit hook can refuse a node, and so all below it", () => {
  const tree = treeOfItems(pairs);
  const [refused] = tree.nodes.children(0);
  const below = (node) => (tree.nodes.isLeaf(node) ? [tree.indices[node]] : tree.nodes.children(node).flatMap(below));
  const met = [];
  search(tree, {
    keyOf: () => 0,
    bound: () => 1,
    testLeaf: (_, index) => void met.push(index),
    visit: (node) => node !== refused,
  });
  expect([...met, ...below(refused)].sort((a, b) => a - b)).toEqual(times(800, (index) => index));
});

test("the manual's search finds the tallest box", async () => {
  const wgsl = /```wgsl\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"))[1];
  const queries = new Queries(await deviceFor("gpu"), treeOfItems(pairs));
  const [tallest] = new Float32Array(await queries.search({ wgsl, order: "point", stateBytes: 4 }, Float32Array.of(0)));
  expect(tallest).toBe(Math.max(...boxes.map(({ max }) => max[1])));
  queries.destroy();
});

test("WGSL that is wrong is reported, and the device goes on working", async () => {
  const queries = new Queries(await deviceFor("gpu"), treeOfItems(pairs));
  const run = (wgsl) => queries.search({ wgsl, order: "stored", stateBytes: 32 }, new Float32Array(8));
  await expect(run(countWithin.replace("fn testLeaf", "fn testleaf"))).rejects.toThrow("testLeaf");
  await expect(run(countWithin.replace("return GO_ON", "return true"))).rejects.toThrow("bool");
  expect(await run(countWithin)).toHaveProperty("byteLength", 32);
  queries.destroy();
});
