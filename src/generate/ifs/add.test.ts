import { expect, test } from "vitest";
import { SPHERE } from "../../../shaders/shapes/kinds.wgsl";
import { times } from "../../../test/random.ts";
import { buildTree } from "../../bvh/build.ts";
import { parseRecipe } from "../../recipe/parse.ts";
import { thirds } from "../../recipe/presets/lattice.ts";
import { presets } from "../../recipe/presets/index.ts";
import { extentOf } from "../../render/scene.ts";
import { FOR_TRACING, generate } from "../generate.ts";
import { generateSolids } from "../solid.ts";
import { shapeCountOf } from "./job.ts";

const sponge = (maxDepth, maps = thirds(3, 0, 1)) => ({ ifs: { maps, maxDepth } });
const traced = (...objects) => generate(parseRecipe({ objects }), FOR_TRACING);

test("the renderer expands systems while they are few leaves in all, and walks the rest", () => {
  const workshop = traced(sponge(4), sponge(3), sponge(3), sponge(2));
  expect([workshop.systems.size, workshop.loose.length]).toEqual([2, 8400]);
  expect(shapeCountOf(workshop)).toBe(176_400);
});

test("systems past the shader's table are expanded", () => {
  const { systems, loose } = generate(parseRecipe({ objects: times(9, () => sponge(2)) }));
  expect([systems.size, loose.length]).toEqual([8, 400]);
});

test("walked, expanded or exported, a system has the same extent and the same spheres around it", () => {
  const recipe = parseRecipe({ objects: [presets.Tower.objects[0], { scatter: { count: 300, spread: 1.5 } }] });
  const [walked, ...others] = [generate(recipe), generate(recipe, FOR_TRACING), generateSolids(recipe).workshop].map(
    (workshop) => {
      const { geometry, roots } = workshop;
      const spheres = roots.filter((node) => geometry.kind(node) === SPHERE).map((node) => geometry.corners(node));
      return { spheres, extent: extentOf(workshop) };
    },
  );
  expect(walked.spheres.length).toBeGreaterThan(20);
  expect(others).toEqual([walked, walked]);
});

test.each([0.3333333, 0.3333334])("cubes of scale %f touch exactly once expanded, and are a partition", (scale) => {
  const maps = thirds(3, 0, 1).map((map) => ({ ...map, scale }));
  const workshop = traced(sponge(3, maps));
  const { geometry } = workshop;
  const planes = Array.from(geometry.shapes()).flatMap((shape) => [geometry.min(shape, 0), geometry.max(shape, 0)]);
  expect(new Set(planes).size).toBe(28);
  expect(geometry.isPartition(buildTree(workshop).sources[0])).toBe(true);
});

test("many systems share one allowance of leaves, and each is still drawn", () => {
  const maps = [0, 1, 2, 3].map((corner) => ({ scale: 0.75, offset: [corner & 1, corner >> 1, 0] }));
  const { geometry, depths } = traced(...times(100, () => ({ ifs: { maps, flat: true, maxDepth: 1000 } })));
  expect(geometry.shapeCount).toBeLessThanOrEqual(450_000);
  expect(depths.filter((depth) => depth > 10)).toHaveLength(100);
});
