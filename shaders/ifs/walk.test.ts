import { describe, expect, test } from "vitest";
import { DEFAULT_PLAN } from "../../src/bvh/plan.ts";
import { generate } from "../../src/generate/generate.ts";
import { Queries } from "../../src/query/queries.ts";
import { treeOfForest } from "../../src/query/tree.ts";
import { apply, inverseOf } from "../../src/recipe/affine.ts";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { thirds } from "../../src/recipe/presets/lattice.ts";
import { spanOf } from "../../test/brute-force.ts";
import { BACKENDS, deviceFor, isFull } from "../../test/devices.ts";
import { isImplicit, randomMaps } from "../../test/ifs.ts";
import { mean, randomStream, times } from "../../test/random.ts";
import { renderRaw } from "../../test/render.ts";

const treeOf = (workshop) => treeOfForest(workshop, DEFAULT_PLAN, (index) => index);
const expanded = (recipe) => generate(recipe, { mostLeaves: 1e5, cutsShort: true });

async function distancesIn(backend, workshop, rays) {
  const queries = new Queries(await deviceFor(backend), treeOf(workshop));
  return (await queries.firstHitBatch(rays.flat(2)).finally(() => queries.destroy())).distances;
}

/** Tries every leaf of an expanded system, in double precision. */
function bruteForce({ geometry, placements }, rays) {
  const leaves = Array.from(geometry.shapes(), (node) => ({
    inverse: placements.has(node) && inverseOf(placements.get(node)),
    shape: {
      ...(placements.has(node) ? { min: [-1, -1, -1], max: [1, 1, 1] } : geometry.corners(node)),
      isSphere: geometry.kind(node) & 1,
    },
  }));
  return rays.map(([origin, direction]) => {
    const end = origin.map((at, axis) => at + direction[axis]);
    return leaves.reduce((nearest, { inverse, shape }) => {
      const [from, to] = [origin, end].map((point) => (inverse ? apply(inverse, point) : point));
      const [enter, leave] = spanOf(
        shape,
        from,
        to.map((at, axis) => at - from[axis]),
      );
      return enter <= leave && leave > 0 ? Math.min(nearest, enter >= 0 ? enter : leave) : nearest;
    }, Infinity);
  });
}

/** The first of a stream's random systems that is walked implicitly. */
function implicitSystem(random, settings) {
  for (;;) {
    const ifs = { maps: randomMaps(random, random.pick([3, 4, 6]), settings.flat), maxDepth: 3, ...settings };
    if (isImplicit({ ...ifs, paint: undefined })) return ifs;
  }
}

const KINDS = {
  boxes: {},
  spheres: { shape: "sphere" },
  "a relief, lying down": { flat: true, up: "z", thickness: 0.4 },
  "beads in a plane": { flat: true, shape: "sphere" },
  "boxes that stop by size and by chance": { maxDepth: 30, minSize: 0.08, stop: 0.2, gap: 0.1 },
};

const sponge = { maps: thirds(3, 0, 1), maxDepth: 8 };
const block = { maps: thirds(3, 0, 1, 2, 3), maxDepth: 8 };
const WAYS = { walked: { mostLeaves: 0 }, expanded: { mostLeaves: 1e5 } };
const small = { width: 24, height: 24, samples: 16 };
const furnace = (ifs, material, position = [2, 1.6, 2.6]) => ({
  camera: { position, fov: 50 / Math.hypot(...position) },
  sky: { color: [1, 1, 1] },
  materials: { own: material },
  objects: [{ ifs, material: "own" }],
  render: { bounces: 30_000 },
});

describe.each(BACKENDS)("on the %s", (backend) => {
  const cases = Object.keys(KINDS).flatMap((kind) => times(isFull ? 12 : 2, (seed) => [kind, seed]));

  test.each(cases)(
    "the implicit walk, the expanded tree and brute force agree on random %s (seed %i)",
    async (kind, seed) => {
      const random = randomStream(seed);
      const recipe = parseRecipe({ seed, objects: [{ ifs: implicitSystem(random, KINDS[kind]) }] });
      const plain = expanded(recipe);
      // Each ray passes near some leaf.
      const rays = times(400, () => {
        const { min, max } = plain.geometry.corners(random.pick(plain.geometry.shapes()));
        const [direction, back] = [random.direction(), random.between(0, 2)];
        return [
          min.map((low, axis) => Math.fround(random.between(low, max[axis]) - back * direction[axis])),
          direction,
        ];
      });
      const truth = bruteForce(plain, rays);
      expect(truth.filter(Number.isFinite).length).toBeGreaterThan(200);
      for (const workshop of [generate(recipe), plain]) {
        const found = await distancesIn(backend, workshop, rays);
        // A ray that grazes an edge may hit or miss, by the few millionths that a leaf is grown.
        expect(
          truth.filter((distance, at) => distance !== found[at] && !(Math.abs(distance - found[at]) < 3e-4)).length,
        ).toBeLessThanOrEqual(1);
      }
    },
  );

  // White paths wander in a deep sponge for thousands of bounces, which is too slow for a software adapter.
  const maxDepth = backend === "cpu" ? 8 : 4;
  test(`a white sponge vanishes in a furnace at depth ${maxDepth}`, async () => {
    const radiance = await renderRaw(backend, furnace({ ...sponge, maxDepth }, { color: [1, 1, 1] }), small);
    expect(mean(radiance)).toBeCloseTo(1, 3);
  });

  test.each([
    ["near", [2, 1.6, 2.6]],
    ["far", [200, 160, 260]],
  ])(
    "a grey block of 27^8 cubes, seen from %s, is as plain as one cube: no acne and no cracks",
    async (_, position) => {
      const radiance = await renderRaw(backend, furnace(block, { color: [0.5, 0.5, 0.5] }, position), small);
      expect(mean(radiance)).toBeCloseTo(0.5, 3);
    },
  );

  test.each([
    [1, "walked"],
    [2, "walked"],
    [8, "walked"],
    [2, "expanded"],
  ])("no light gets into a hollow block at depth %i, %s", async (maxDepth, way) => {
    const recipe = {
      ...furnace({ maps: thirds(3, 0, 1, 2), maxDepth }, { color: [0.8, 0.8, 0.8] }),
      camera: { position: [0.1, 0.1, 0.1], fov: 100 },
    };
    expect(Math.max(...(await renderRaw(backend, recipe, { ...small, expansion: WAYS[way] })))).toBe(0);
  });
});

test.each([
  ["touching cubes", { ...sponge, maxDepth: 2 }],
  ["turned boxes", implicitSystem(randomStream(1), { maxDepth: 2 })],
  ["ellipsoids", implicitSystem(randomStream(2), { maxDepth: 2, shape: "sphere" })],
])("clear glass %s vanish in a furnace", async (_, ifs) => {
  for (const expansion of Object.values(WAYS)) {
    const radiance = await renderRaw("cpu", furnace(ifs, { type: "glass" }), { ...small, samples: 64, expansion });
    expect(mean(radiance)).toBeCloseTo(1, 2);
  }
});

test.each([
  { by: "map", mapLevel: 2 },
  { by: "level", levels: 5 },
  { by: "path", blend: true, materials: ["plain", "shiny"] },
])("a system looks the same walked and expanded, lit and shadowed, when painted %o", async (paint) => {
  const swatches = ["#e02010", "#20e030", "#1040f0"];
  const ifs = implicitSystem(randomStream(3), {
    maxDepth: 4,
    stop: 0.3,
    paint: { ...paint, swatches, glowChance: 0.3, glow: 1 },
  });
  const recipe = {
    camera: { position: [2, 2, 4] },
    sky: { color: [0.3, 0.3, 0.3], suns: [{}] },
    materials: { plain: {}, shiny: { type: "metal", roughness: 0.4 } },
    objects: [{ ifs }, { floor: {} }],
  };
  const ways = Object.values(WAYS);
  expect(ways.map((expansion) => generate(parseRecipe(recipe), expansion).systems.size)).toEqual([1, 0]);
  const render = (expansion) => renderRaw("cpu", recipe, { width: 40, height: 40, samples: 256, expansion });
  const [a, b] = [await render(ways[0]), await render(ways[1])];
  expect(mean(a.map((value, at) => Math.abs(value - b[at]))) / mean(a)).toBeLessThan(0.003);
});

test("a sponge takes the same few kilobytes at any depth", () => {
  const bytes = [1, 8].map((maxDepth) => {
    const { nodes, placements } = treeOf(generate(parseRecipe({ objects: [{ ifs: { ...sponge, maxDepth } }] }))).tables;
    return nodes.byteLength + placements.byteLength;
  });
  expect(bytes[1]).toBe(bytes[0]);
  expect(bytes[1]).toBeLessThan(6000);
});

test("a sponge at depth 8 has the holes of its last level, and none finer", async () => {
  const rays = [8, 9].map((level) => [
    [-1 + 3 * 3 ** -level, -1 + 3 * 3 ** -level, 5],
    [0, 0, -1],
  ]);
  const [last, finer] = await distancesIn("cpu", generate(parseRecipe({ objects: [{ ifs: sponge }] })), rays);
  expect([last, finer]).toEqual([Infinity, expect.closeTo(4, 5)]);
});
