import { generate } from "../src/generate/generate.ts";
import { parseRecipe } from "../src/recipe/parse.ts";

export function shapesOf(input) {
  const { geometry, materials } = generate(parseRecipe(input));
  return [...geometry.shapes()].map((node) => ({
    ...geometry.corners(node),
    kind: geometry.kind(node),
    material: materials.list[geometry.material(node)],
  }));
}

export const sizeOf = ({ min, max }) => max.map((value, axis) => value - min[axis]);
export const centerOf = ({ min, max }) => max.map((value, axis) => (value + min[axis]) / 2);
export const volumeOf = (shape) => sizeOf(shape).reduce((product, side) => product * side);
export const overlap = (a, b) => [0, 1, 2].every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);
export const contains = (outer, inner) =>
  [0, 1, 2].every(
    (axis) => Math.fround(outer.min[axis]) <= inner.min[axis] && inner.max[axis] <= Math.fround(outer.max[axis]),
  );
export const boundsOf = ({ min, max }) => `${min} ${max}`;
