import { describe, expect, test } from "vitest";
import { buildTree } from "../../src/bvh/build.ts";
import { threadTree } from "../../src/bvh/thread.ts";
import { expand } from "../../src/generate/expand.ts";
import { generate } from "../../src/generate/generate.ts";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { BACKENDS, deviceFor, isFull } from "../../test/devices.ts";
import { probe } from "../../test/probe.ts";
import { dot, mean, randomStream, times } from "../../test/random.ts";
import { SPHERE } from "../shapes/kinds.wgsl";

const split = (changes = {}) => ({
  split: { min: [-1, -1, -1], max: [1, 1, 1], maxDepth: 9, slices: [2, 3, 5], fill: 0.5, gap: 0.02, ...changes },
});
const box = (random, size) => {
  const min = random.vector(-1, 1);
  return { box: { min, max: min.map((value) => value + random.between(0, size)) } };
};
const sphere = (random, size) => ({ sphere: { center: random.vector(-1.2, 1.2), radius: random.between(0.02, size) } });
const floor = { box: { min: [-9, -2, -9], max: [9, -1.1, 9] } };

const listed = (objects) => expand(parseRecipe({ objects })).objects.map(({ box }) => ({ box }));

const scenes = {
  empty: () => [],
  "one box": (random) => [{ box: { min: random.vector(-1, -0.2), max: random.vector(0.2, 1) } }],
  "one sphere": (random) => [{ sphere: { center: random.vector(-1, 1), radius: random.between(0.4, 1) } }],
  "a split box": () => [split()],
  "a split box on a floor": () => [split(), floor],
  "a split box, listed": () => listed([split(), floor]),
  "a split box among spheres": (random) => [split(), floor, ...times(40, () => sphere(random, 0.3))],
  "two split boxes that overlap": () => [
    split({ fill: 0.2 }),
    split({ min: [-0.51, -0.52, -0.53], max: [1.5, 1.4, 1.3], fill: 0.2 }),
  ],
  "a listed split box round a core": (random) => [...listed([split()]), box(random, 1)],
  "overlapping boxes and spheres": (random) => [
    ...times(150, () => box(random, 0.5)),
    ...times(50, () => sphere(random, 0.3)),
  ],
  "nested boxes": () =>
    times(60, (index) => ({ box: { min: Array(3).fill(-(0.9 ** index)), max: Array(3).fill(0.9 ** index) } })),
  "coincident spheres": () => times(40, () => ({ sphere: { radius: 0.7 } })),
  "mirrored and repeated frames": () => [
    split({
      maxDepth: 3,
      shapes: ["frame", "sphere"],
      barWidth: 0.05,
      repeat: [2, 1, 1],
      mirror: { x: true, y: true },
    }),
  ],
  "flat boxes": (random) =>
    times(60, () => box(random, 1).box).map(({ min, max }, index) => ({
      box: { min, max: max.with(index % 3, min[index % 3]) },
    })),
};

/** Where a ray's line enters and leaves a shape, in double precision. */
function spanOf({ min, max, isSphere }, origin, direction) {
  if (isSphere) {
    const offset = origin.map((value, axis) => value - (min[axis] + max[axis]) / 2);
    const [a, b] = [dot(direction, direction), dot(offset, direction)];
    const root = Math.sqrt(b * b - a * (dot(offset, offset) - ((max[0] - min[0]) / 2) ** 2));
    return [(-b - root) / a, (-b + root) / a];
  }
  const crossings = [0, 1, 2].map((axis) =>
    [min, max].map((side) => (side[axis] - origin[axis]) / direction[axis]).sort((a, b) => a - b),
  );
  return [Math.max(...crossings.map(([enter]) => enter)), Math.min(...crossings.map(([, leave]) => leave))];
}

function bruteForce(shapes, origin, direction, own, isInward) {
  let nearest = Infinity;
  for (const shape of shapes) {
    const [enter, leave] = spanOf(shape, origin, direction);
    if (shape.node === own) nearest = isInward ? Math.min(nearest, leave) : nearest;
    else if (enter <= leave && leave > 0) nearest = Math.min(nearest, enter >= 0 ? enter : leave);
  }
  return nearest;
}

const header = `
  import package::math::ray::{Bundle, rayAlong};
  import package::traversal::hint::hintFor;
  import package::traversal::hit::{NO_HINT, NO_LEAF, boxTestCount, contactAt, fromSpace, fromSurface};
  import package::traversal::walk::walk;`;

/** A ray from anywhere; the same ray from a hint; a second from where the first lands; and that one as a shadow ray. */
const body = `
  let ray = rayAlong(given(0).xyz, given(1).xyz);
  let hit = walk(ray, fromSpace(NO_HINT), 1e30, false);
  let bundle = Bundle(ray.origin + 0.004, vec3f(0.005), ray.direction - 0.01, ray.direction + 0.003);
  answer(0, vec4f(f32(hit.leaf), hit.distance, walk(ray, fromSpace(hintFor(bundle)), 1e30, false).distance, 0));
  if hit.leaf != NO_LEAF {
    let contact = contactAt(hit, ray);
    let next = rayAlong(contact.position, given(2).xyz);
    let isInward = (dot(next.direction, contact.frame[2]) < 0) != hit.isInside;
    boxTestCount = 0;
    answer(1, vec4f(contact.position, walk(next, fromSurface(hit.leaf, isInward), 1e30, false).distance));
    let tests = f32(boxTestCount);
    answer(2, vec4f(f32(isInward), f32(walk(next, fromSurface(hit.leaf, isInward), 0.3, true).leaf != NO_LEAF), tests, 0));
  }`;

async function trace(backend, objects, rays, seed = 0) {
  const { geometry, roots } = generate(parseRecipe({ seed, objects }));
  const tree = threadTree(geometry, buildTree(geometry, roots));
  const shapes = [...geometry.shapes()].map((node) => ({
    node,
    ...geometry.corners(node),
    isSphere: geometry.kind(node) === SPHERE,
  }));
  const nodes = (await deviceFor(backend)).upload(tree.bytes);
  const results = await probe(
    backend,
    { header, body, answers: 3, bind: { nodes } },
    rays.map((vectors) => vectors.flatMap((vector) => [...vector, 0])),
  );
  nodes.destroy();
  return { shapes, results, sources: tree.sources };
}

const expectDistance = (found, truth) =>
  expect(Math.abs(Math.min(found, 1e9) - Math.min(truth, 1e9))).toBeLessThan(1e-3);

describe.each(BACKENDS)("on the %s", (backend) => {
  const cases = Object.keys(scenes).flatMap((name) => times(isFull ? 8 : 1, (seed) => [name, seed]));

  test.each(cases)("the walk agrees with brute force in: %s (seed %i)", async (name, seed) => {
    const random = randomStream(seed);
    const rays = times(500, () => [random.vector(-1.5, 1.5), random.direction(), random.direction()]);
    const { shapes, results, sources } = await trace(backend, scenes[name](random), rays, seed);
    rays.forEach(([origin, first, second], index) => {
      const [leaf, distance, hinted, , x, y, z, onward, isInward, isBlocked] = results[index];
      expectDistance(distance, bruteForce(shapes, origin, first));
      expect(hinted).toBe(distance);
      // Which side of its twins a point on coincident shapes lies is a matter of rounding.
      if (leaf === 0 || name === "coincident spheres") return;
      expectDistance(Math.hypot(...[x, y, z].map((value, axis) => value - origin[axis])), distance);
      const truth = bruteForce(shapes, [x, y, z], second, sources[leaf], isInward);
      expectDistance(onward, truth);
      expect(isBlocked).toBe(Number(truth < 0.3));
    });
    expect(results.some(([leaf]) => leaf !== 0)).toBe(name !== "empty");
  });

  test("rays with zero components, in the faces between touching boxes, do not slip through", async () => {
    const rays = [0, -0].flatMap((zero) =>
      [-0.5, 0, -0, 0.5].flatMap((x) =>
        [-0.5, 0, 0.5].map((z) => [
          [x, 3, z],
          [zero, -1, zero],
          [0, 1, 0],
        ]),
      ),
    );
    const { results } = await trace(
      backend,
      [split({ stop: 0, fill: 1, gap: 0, jitter: 0, slices: [2], lengthBias: 8 })],
      rays,
    );
    expect(results.map(([, distance]) => distance)).toEqual(rays.map(() => 2));
  });
});

test("listed boxes get the same shortcuts as generated ones: a bounce takes under 15 box tests at 20,000", async () => {
  const random = randomStream(3);
  const rays = times(2000, () => [random.vector(-1, 1), random.direction(), random.direction()]);
  const objects = [split({ stop: 0, maxDepth: 15, slices: [2], fill: 0.65, minSize: 0, gap: 0.002 })];
  for (const list of [objects, listed(objects)]) {
    const { shapes, results } = await trace("cpu", list, rays);
    expect(shapes.length).toBeGreaterThan(20_000);
    expect(mean(results.filter((result) => result[0] && !result[8]).map((result) => result[10]))).toBeLessThan(15);
  }
});
