import { describe, expect, test } from "vitest";
import { buildTree } from "../../src/bvh/build.ts";
import { generate } from "../../src/generate/generate.ts";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { firstHitOn } from "../../test/brute-force.ts";
import { BACKENDS, deviceFor, isFull } from "../../test/devices.ts";
import { probe } from "../../test/probe.ts";
import { mean, randomStream, times } from "../../test/random.ts";
import { listed, scenes, split } from "../../test/scenes.ts";
import { SPHERE } from "../shapes/kinds.wgsl";

const header = `
  import package::math::ray::{Bundle, rayAlong};
  import package::queries::{hint::hintFor, questions::{firstHit, isBlocked}};
  import package::traversal::{counts::boxTestCount, departure::{NO_HINT, fromSpace, fromSurface}, hit::{NO_LEAF, contactAt}};`;

/** A ray from anywhere; the same ray from a hint; a second from where the first lands; and that one as a shadow ray. */
const body = `
  let ray = rayAlong(given(0).xyz, given(1).xyz);
  let hit = firstHit(ray, fromSpace(NO_HINT), 1e30);
  let bundle = Bundle(ray.origin + 0.004, vec3f(0.005), ray.direction - 0.01, ray.direction + 0.003);
  answer(0, vec4f(f32(hit.leaf), hit.distance, firstHit(ray, fromSpace(hintFor(bundle)), 1e30).distance, 0));
  if hit.leaf != NO_LEAF {
    let contact = contactAt(hit, ray);
    let next = rayAlong(contact.position, given(2).xyz);
    let isInward = (dot(next.direction, contact.frame[2]) < 0) != hit.isInside;
    boxTestCount = 0;
    answer(1, vec4f(contact.position, firstHit(next, fromSurface(hit.leaf, hit.piece.address, isInward), 1e30).distance));
    let tests = f32(boxTestCount);
    answer(2, vec4f(f32(isInward), f32(isBlocked(next, fromSurface(hit.leaf, hit.piece.address, isInward), 0.3)), tests, 0));
  }`;

async function trace(backend, objects, rays, seed = 0) {
  const workshop = generate(parseRecipe({ seed, objects }));
  const { geometry } = workshop;
  const tree = buildTree(workshop);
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
      expectDistance(distance, firstHitOn(shapes, origin, first));
      expect(hinted).toBe(distance);
      // Which side of its twins a point on coincident shapes lies is a matter of rounding.
      if (leaf === 0 || name.startsWith("coincident")) return;
      expectDistance(Math.hypot(...[x, y, z].map((value, axis) => value - origin[axis])), distance);
      const truth = firstHitOn(shapes, [x, y, z], second, sources[leaf], isInward);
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
