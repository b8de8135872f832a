import { vec3 } from "gl-matrix";
import { type Affine, columnOf, fromColumns, lengthOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { cross } from "../../recipe/vector.ts";

/** The box along a thin one's longest side that holds it, and is at least `least` from its middle to each face. */
export function thickened(box: Affine, least: number, isRelief: boolean): Affine {
  const sides = [columnOf(box, 0), columnOf(box, 1), isRelief ? ([0, 0, 0] as Vec3) : columnOf(box, 2)];
  const unit = (vector: Vec3) => vec3.scale([0, 0, 0], vector, 1 / lengthOf(vector)) as Vec3;
  const longest = (vectors: Vec3[]) => vectors.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best));
  const along = unit(longest([...sides, [1e-12, 0, 0]]));
  const spares: Vec3[] = [
    [1e-12, 0, 0],
    [0, 1e-12, 0],
  ];
  const normal = isRelief
    ? ([0, 0, 1] as Vec3)
    : unit(longest([...sides, ...spares].map((side) => cross(along, side))));
  const axes = [along, cross(normal, along), normal];
  const reaches = axes.map((axis) => sides.reduce((sum, side) => sum + Math.abs(vec3.dot(side, axis)), 0));
  if (reaches.every((reach, at) => reach >= least || (isRelief && at === 2))) return box;
  const [x, y, z] = axes.map((axis, at) => vec3.scale([0, 0, 0], axis, Math.max(reaches[at]!, least)) as Vec3);
  return fromColumns(x!, y!, isRelief ? columnOf(box, 2) : z!, columnOf(box, 3));
}
