/** Shapes that lie anyhow: each is a cube or a ball from -1 to 1, under an affine map. */
import { vec3 } from "gl-matrix";
import { BOX, PLACED_BOX, PLACED_SPHERE, SPHERE } from "../../../shaders/shapes/kinds.wgsl";
import { type Affine, lengthOf, rowOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import type { Workshop } from "../workshop.ts";

const NEARLY = 1e-6;

/** A box that is square to the axes and a ball that is round are added as plain shapes, which are quicker. */
export function addPlaced(
  { geometry, placements }: Workshop,
  toScene: Affine,
  isRound: boolean,
  material: number,
): number {
  const rows = [rowOf(toScene, 0), rowOf(toScene, 1), rowOf(toScene, 2)] as const;
  const lengths = rows.map(lengthOf) as Vec3;
  const reach = isRound ? lengths : rows.map(([x, y, z]) => Math.abs(x) + Math.abs(y) + Math.abs(z));
  const isPlain = isRound
    ? rows.every((row, i) =>
        rows.every((other, j) => Math.abs(vec3.dot(row, other) / (lengths[0] * lengths[0]) - Number(i === j)) < NEARLY),
      )
    : reach.every((side, axis) => side <= lengths[axis]! * (1 + NEARLY));
  const corner = (sign: number) => reach.map((side, axis) => toScene[12 + axis]! + sign * side);
  const kind = isPlain ? (isRound ? SPHERE : BOX) : isRound ? PLACED_SPHERE : PLACED_BOX;
  const node = geometry.addShape(kind, corner(-1), corner(1), material);
  if (!isPlain) placements.set(node, toScene);
  return node;
}
