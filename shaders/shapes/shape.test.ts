import { describe, expect, test } from "vitest";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { buildScene } from "../../src/render/scene.ts";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { probe } from "../../test/probe.ts";
import { dot, mean, randomStream, times } from "../../test/random.ts";
import { blockMeans, renderRaw } from "../../test/render.ts";

const corners = { min: [-0.8, -0.5, -0.6], max: [0.8, 0.5, 0.6] };
const beyond = (point, inset) => point.map((value, axis) => Math.abs(value) - corners.max[axis] + inset);

/** Each shape, with a test of whether a point is inside that shares nothing with the shaders. */
const shapes = {
  "a rounded box": [
    { rounded: { ...corners, rounding: 0.6 } },
    (point) => Math.hypot(...beyond(point, 0.3).map((value) => Math.max(value, 0))) < 0.3,
  ],
  "a fully rounded box": [
    { rounded: { ...corners, rounding: 1 } },
    (point) => Math.hypot(...beyond(point, 0.5).map((value) => Math.max(value, 0))) < 0.5,
  ],
  "an upright cylinder": [
    { cylinder: { radius: 0.6, height: 1.4 } },
    ([x, y, z]) => Math.hypot(x, z) < 0.6 && Math.abs(y) < 0.7,
  ],
  "a disc along X": [
    { cylinder: { radius: 0.9, height: 0.4, axis: "x" } },
    ([x, y, z]) => Math.hypot(y, z) < 0.9 && Math.abs(x) < 0.2,
  ],
  "a frame": [
    { frame: { ...corners, barWidth: 0.2 } },
    (point) =>
      beyond(point, 0).every((value) => value < 0) && beyond(point, 0.2).filter((value) => value > 0).length >= 2,
  ],
};

const along = (origin, direction, distance) => origin.map((value, axis) => value + distance * direction[axis]);

/** Where being inside first changes, in small steps. */
function march(isInside, origin, direction) {
  for (let distance = 0; distance < 4; distance += 0.0005)
    if (isInside(along(origin, direction, distance)) !== isInside(origin)) return distance;
  return 4;
}

const header = `
  import package::math::ray::rayAlong;
  import package::traversal::{departure::{NO_HINT, fromSpace}, hit::contactAt};
  import package::queries::questions::firstHit;`;
const body = `
  let ray = rayAlong(given(0).xyz, given(1).xyz);
  let hit = firstHit(ray, fromSpace(NO_HINT), 4);
  answer(0, vec4f(contactAt(hit, ray).frame[2], hit.distance));`;

describe.each(BACKENDS)("on the %s", (backend) => {
  test.each(Object.keys(shapes))(
    "%s is hit where marching finds it, with a normal that points off it",
    async (name) => {
      const [object, isInside] = shapes[name];
      const random = randomStream(4);
      const axisAligned = () => [0, 0, 0].with(random.pick([0, 1, 2]), random.pick([-1, 1]));
      // From inside a frame, a ray meets the joints between its bars.
      const rays = times(300, (index) => [
        random.vector(-1.1, 1.1),
        index % 5 ? random.direction() : axisAligned(),
      ]).filter(([origin]) => !object.frame || !isInside(origin));
      const { buffers } = await buildScene(await deviceFor(backend), parseRecipe({ objects: [object] }));
      const results = await probe(
        backend,
        { header, body, bind: buffers },
        rays.map(([origin, direction]) => [...origin, 0, ...direction, 0]),
      );
      rays.forEach(([origin, direction], index) => {
        const [normal, distance] = [results[index].slice(0, 3), results[index][3]];
        expect(Math.abs(distance - march(isInside, origin, direction))).toBeLessThan(0.002);
        if (distance === 4) return;
        expect(dot(normal, direction)).toBeLessThan(0);
        expect(isInside(along(along(origin, direction, distance), normal, 0.001))).toBe(isInside(origin));
      });
      expect(results.filter((result) => result[3] < 4).length).toBeGreaterThan(30);
    },
  );

  test.each(
    ["rounded", "sphere", "cylinder", "frame"].flatMap((shape) => ["diffuse", "glass"].map((type) => [shape, type])),
  )("touching %s leaves of white %s vanish in a furnace", async (shape, type) => {
    const recipe = {
      camera: { position: [2, 2, 2], fov: 25 },
      sky: { color: [1, 1, 1] },
      materials: { white: { type, color: [1, 1, 1] } },
      objects: [
        {
          material: "white",
          split: { ...corners, shapes: [shape], maxDepth: 2, fill: 1, gap: 0, barWidth: 0.1, rounding: 0.8 },
        },
      ],
    };
    const radiance = await renderRaw(backend, recipe, { width: 24, height: 24, samples: 32 });
    expect(Math.abs(mean(radiance) - 1)).toBeLessThan(0.005);
    expect(Math.min(...blockMeans(radiance, 24, 4))).toBeGreaterThan(0.97);
  });
});
