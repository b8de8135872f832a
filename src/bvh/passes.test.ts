import { expect, test } from "vitest";
import { isFull } from "../../test/devices.ts";
import { randomStream, times } from "../../test/random.ts";
import { scenes } from "../../test/scenes.ts";
import { contains } from "../../test/shapes.ts";
import { Shapes } from "../query/shapes.ts";
import { treeOfItems, treeOfShapes } from "../query/tree.ts";
import { buildMorton } from "./morton.ts";
import { chooseParents } from "./reparent.ts";

const shapesIn = (name, seed) => new Shapes({ seed, objects: scenes[name](randomStream(seed)) });
const cases = Object.keys(scenes).flatMap((name) => times(isFull ? 10 : 2, (seed) => [name, seed]));
const BUILDERS = [{ builder: "split" }, { builder: "sah" }, { builder: "morton" }, { builder: "sah", perObject: true }];

/** The tree as nested lists of its items' indices, whatever the order of children. */
const outlineOf = (tree, node = 0) =>
  tree.nodes.isLeaf(node)
    ? tree.indices[node]
    : `(${tree.nodes
        .children(node)
        .map((child) => outlineOf(tree, child))
        .sort()})`;

test.each(cases)("neither pass raises the surface-area cost in: %s (seed %i)", (name, seed) => {
  const shapes = shapesIn(name, seed);
  for (const builder of BUILDERS) {
    const cost = (reparent, pushUp) => treeOfShapes(shapes, { ...builder, reparent, pushUp }).nodes.cost();
    const [plain, reparented] = [cost(false, false), cost(true, false)];
    expect(cost(false, true)).toBeLessThanOrEqual(plain * (1 + 1e-12));
    expect(reparented).toBeLessThanOrEqual(plain * (1 + 1e-12));
    expect(cost(true, true)).toBeLessThanOrEqual(reparented * (1 + 1e-12));
  }
});

test.each(cases)(
  "every octant's links lead through the same children, inside their parent, in: %s (seed %i)",
  (name, seed) => {
    const shapes = shapesIn(name, seed);
    for (const plan of [{}, { builder: "morton", leafSize: 40, reparent: true }, { walk: "everything" }]) {
      const { nodes, indices } = treeOfShapes(shapes, plan);
      const faults = times(nodes.count, (node) => node).filter((node) => {
        const [stored, ...others] = times(8, (octant) => nodes.children(node, octant).sort());
        return (
          others.some((each) => `${each}` !== `${stored}`) ||
          stored.some((child) => !contains(nodes.box(node), nodes.box(child)))
        );
      });
      expect(faults).toEqual([]);
      expect([...indices.filter((index) => index >= 0).sort()]).toEqual(times(shapes.count, (index) => index));
    }
  },
);

test("the cost is the box tests of random rays that search the whole tree", () => {
  const { nodes } = treeOfShapes(shapesIn("overlapping boxes and spheres", 1));
  const random = randomStream(1);
  const crosses = ({ min, max }, from, along) => {
    const ends = [0, 1, 2].map((axis) => [min, max].map((side) => (side[axis] - from[axis]) / along[axis]));
    return Math.max(...ends.map((pair) => Math.min(...pair))) <= Math.min(...ends.map((pair) => Math.max(...pair)));
  };
  const testsBelow = (node, ray) =>
    nodes
      .children(node)
      .reduce((sum, child) => sum + 1 + (crosses(nodes.box(child), ...ray) ? testsBelow(child, ray) : 0), 0);
  // Lines through two random points of a sphere are spread evenly.
  const rays = times(12_000, () => times(2, () => random.direction().map((at) => 3 * at)))
    .map(([from, to]) => [from, to.map((at, axis) => at - from[axis])])
    .filter((ray) => crosses(nodes.box(0), ...ray));
  expect(rays.reduce((sum, ray) => sum + testsBelow(0, ray), 0) / rays.length / nodes.cost()).toBeCloseTo(1, 1);
});

const bars = (...spans) => spans.map(([from, to], item) => [item, { min: [from, 0, 0], max: [to, 0.001, 0.001] }]);

test("push-up dissolves a pair past half its parent's area, and a node of four past three quarters", () => {
  const pair = (end) => outlineOf(treeOfItems(bars([0, 1], [2, end], [99, 100]), { builder: "sah" }));
  expect([pair(49), pair(51)]).toEqual(["((0,1),2)", "(0,1,2)"]);
  const four = (end) => outlineOf(treeOfItems(bars(...Array(4).fill([0, end]), [99, 100]), { builder: "morton" }));
  expect([four(74), four(76)].map((outline) => outline.lastIndexOf("("))).toEqual([1, 0]);
});

test("Morton leaves hold no more than the leaf size, even of coincident shapes", () => {
  for (const name of ["coincident spheres", "overlapping boxes and spheres"]) {
    for (const leafSize of [2, 4, 9]) {
      const { nodes } = treeOfShapes(shapesIn(name, 0), { builder: "morton", leafSize, pushUp: false });
      const most = Math.max(...times(nodes.count, (node) => nodes.children(node).length));
      expect(most).toBeLessThanOrEqual(leafSize);
      expect(most).toBeGreaterThan(leafSize / 2);
    }
  }
});

test("re-parenting leaves a partition alone", () => {
  const objects = [{ split: { maxDepth: 1, stop: 0, fill: 1, gap: 0.1 } }, { sphere: { radius: 0.1 } }];
  expect(outlineOf(treeOfShapes(new Shapes({ objects }), { reparent: true, pushUp: false }))).toBe("((0,1),2)");
});

test.each([0, 1, 2])(
  "re-parenting chooses the smallest node that holds each, as trying them all does (seed %i)",
  (seed) => {
    const { geometry } = shapesIn("overlapping boxes and spheres", seed).workshop;
    const root = buildMorton(geometry, geometry.shapes(), 4);
    const open = times(geometry.nodeCount, (node) => node).filter(
      (node) => !geometry.isPartition(node) && !geometry.isDissolved(node),
    );
    const parents = new Map();
    for (const pair of open) geometry.eachChild(pair, (child) => parents.set(child, pair));
    const chosen = [...chooseParents(geometry, root)].flatMap(([parent, children]) =>
      children.map((child) => [child, parent]),
    );
    expect(chosen).toHaveLength(parents.size);
    for (const [child, parent] of chosen) {
      const mayTake = (pair) => geometry.isShape(child) || geometry.area(pair) > geometry.area(child);
      const holders = open.filter((pair) => mayTake(pair) && contains(geometry.corners(pair), geometry.corners(child)));
      expect(geometry.area(parent)).toBe(
        Math.min(...[...holders, parents.get(child)].map((pair) => geometry.area(pair))),
      );
    }
    expect(chosen.some(([child, parent]) => parents.get(child) !== parent)).toBe(true);
  },
);
