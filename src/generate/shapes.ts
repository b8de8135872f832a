/** Adds the shapes that are fitted in a box. */
import { BOX, CYLINDER, FAMILY_BITS, ROUNDED_BOX, ROUNDING_STEPS, SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { axisIndex, type AxisName } from "../recipe/axes.ts";
import type { LEAF_SHAPES } from "../recipe/schema/leaf.ts";
import { type Geometry, NONE, type Point } from "./geometry.ts";

export interface ShapeStyle {
  rounding: number;
  barWidth: number;
  cylinderAxis: AxisName | "longest";
}

type AddShape<Style> = (geometry: Geometry, min: Point, max: Point, material: number, style: Style) => number;

const [low, high] = [new Float64Array(3), new Float64Array(3)];
const narrowed = { min: low, max: high };

/** Narrows a box to a square or a cube about its middle, on every axis but one. The result lasts until the next call. */
export function squared(min: Point, max: Point, spared: number): { min: Point; max: Point } {
  let side = Infinity;
  for (let axis = 0; axis < 3; axis++) if (axis !== spared) side = Math.min(side, max[axis]! - min[axis]!);
  for (let axis = 0; axis < 3; axis++) {
    const inset = axis === spared ? 0 : (max[axis]! - min[axis]! - side) / 2;
    low[axis] = min[axis]! + inset;
    high[axis] = max[axis]! - inset;
  }
  return narrowed;
}

function addSquared(
  geometry: Geometry,
  kind: number,
  min: Point,
  max: Point,
  material: number,
  spared: number,
): number {
  const box = squared(min, max, spared);
  return geometry.addShape(kind, box.min, box.max, material);
}

export const addRounded: AddShape<Pick<ShapeStyle, "rounding">> = (geometry, min, max, material, { rounding }) => {
  const steps = Math.round(rounding * ROUNDING_STEPS);
  return geometry.addShape(steps ? ROUNDED_BOX | (steps << FAMILY_BITS) : BOX, min, max, material);
};

export const addCylinder: AddShape<Pick<ShapeStyle, "cylinderAxis">> = (
  geometry,
  min,
  max,
  material,
  { cylinderAxis },
) => {
  const [x, y, z] = [max[0]! - min[0]!, max[1]! - min[1]!, max[2]! - min[2]!];
  const axis = cylinderAxis !== "longest" ? axisIndex(cylinderAxis) : y >= x && y >= z ? 1 : x >= z ? 0 : 2;
  return addSquared(geometry, CYLINDER | (axis << FAMILY_BITS), min, max, material, axis);
};

/** Twelve boxes that touch but do not overlap, so that every leaf stays convex. */
export const addFrame: AddShape<Pick<ShapeStyle, "barWidth">> = (geometry, min, max, material, { barWidth }) => {
  if ([0, 1, 2].some((axis) => max[axis]! - min[axis]! < 3 * barWidth)) return geometry.addBox(min, max, material);
  // Each axis has three bands: a bar, the opening, and a bar. `WHOLE` spans them all.
  const [OPENING, WHOLE] = [1, 3];
  const bar = (...bands: number[]) => {
    bands.forEach((band, axis) => {
      const edges = [min[axis]!, min[axis]! + barWidth, max[axis]! - barWidth, max[axis]!];
      [low[axis], high[axis]] = band === WHOLE ? [min[axis]!, max[axis]!] : [edges[band]!, edges[band + 1]!];
    });
    return geometry.addBox(low, high, material);
  };
  const across = (axis: number, side: (band: number) => number, middle = () => NONE) =>
    geometry.join(geometry.join(side(0), middle(), axis), side(2), axis);
  const ring = (y: number) =>
    across(
      2,
      (z) => bar(WHOLE, y, z),
      () => across(0, (x) => bar(x, y, OPENING)),
    );
  return across(1, ring, () => across(2, (z) => across(0, (x) => bar(x, OPENING, z))));
};

export const leafShapes: Record<(typeof LEAF_SHAPES)[number], AddShape<ShapeStyle>> = {
  box: (geometry, min, max, material) => geometry.addBox(min, max, material),
  sphere: (geometry, min, max, material) => addSquared(geometry, SPHERE, min, max, material, NONE),
  rounded: addRounded,
  cylinder: addCylinder,
  frame: addFrame,
};
