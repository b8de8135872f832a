import { expect, test } from "vitest";
import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { boundsOf, centerOf, shapesOf, sizeOf } from "../../test/shapes.ts";

const scatter = { count: 400, spread: 1.2, minRadius: 0.03, maxRadius: 0.12 };
const radiusOf = (sphere) => sizeOf(sphere)[0] / 2;

function clearance(sphere, other) {
  const center = centerOf(sphere);
  if (other.kind === SPHERE)
    return (
      Math.hypot(...centerOf(other).map((value, axis) => value - center[axis])) - radiusOf(sphere) - radiusOf(other)
    );
  return (
    Math.hypot(...center.map((value, axis) => Math.max(other.min[axis] - value, 0, value - other.max[axis]))) -
    radiusOf(sphere)
  );
}

test.each(["volume", "shell"])(
  "in a %s, exactly the spheres that would pierce something are dropped, and the others stay put",
  (layout) => {
    const obstacles = [{ split: { maxDepth: 7 } }, { sphere: { center: [0, 1, 0] } }];
    const alone = shapesOf({ objects: [{ scatter: { ...scatter, layout } }] });
    const others = shapesOf({ objects: obstacles });
    const kept = shapesOf({ objects: [{ scatter: { ...scatter, layout } }, ...obstacles] }).slice(others.length);

    expect(alone.every((a) => alone.every((b) => a === b || clearance(a, b) > -1e-6))).toBe(true);
    expect(kept.map(boundsOf)).toEqual(
      alone.filter((sphere) => others.every((other) => clearance(sphere, other) >= 0)).map(boundsOf),
    );
    expect(kept.length).toBeGreaterThan(100);
    expect(kept.length).toBeLessThan(alone.length);
  },
);

test("a tetrahedron's spheres lie evenly along six equal edges", () => {
  const centers = shapesOf({
    objects: [{ scatter: { layout: "tetrahedron", count: 4 + 6 * 3, spread: 3, minRadius: 0.1, maxRadius: 0.1 } }],
  }).map(centerOf);
  const step = (3 * Math.sqrt(8 / 3)) / 4;
  const neighbours = (a) =>
    centers.filter((b) => Math.abs(Math.hypot(...a.map((value, axis) => value - b[axis])) - step) < 1e-4).length;
  // Next to a corner, a sphere is also one step from those on the corner's two other edges.
  expect(centers.map(neighbours).sort()).toEqual([...Array(6).fill(2), ...Array(4).fill(3), ...Array(12).fill(4)]);
});
