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
