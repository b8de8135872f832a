/** The lines of a solid that a camera could see if nothing else were there: its creases and its outline. */
import { vec3 } from "gl-matrix";
import type { Solid } from "../../generate/solid.ts";
import { apply, distanceBetween, inverseOf, lengthOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { cross, plus } from "../../recipe/vector.ts";

/** A circle is drawn this much too large, so that its chords clear the solid, which would otherwise hide them. */
const clearanceOf = (pieces: number) => 1.002 / Math.cos((2 * Math.PI) / pieces);

/** Gives a way from a point toward the camera. */
export type Sight = (point: Vec3) => Vec3;

const unit = (vector: Vec3) => vec3.normalize([0, 0, 0], vector) as Vec3;

const circle = (pieces: number, at: (cosine: number, sine: number) => Vec3) =>
  Array.from({ length: pieces + 1 }, (_, piece) =>
    at(Math.cos((2 * Math.PI * piece) / pieces), Math.sin((2 * Math.PI * piece) / pieces)),
  );

/** An edge can be seen only if one of its two faces looks toward the camera. */
function cubeLines({ toScene }: Solid, sight: Sight): Vec3[][] {
  const corners = Array.from({ length: 8 }, (_, bits) =>
    apply(toScene, [bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1]),
  );
  const sides = [1, 2, 4].map((bit) => plus(corners[bit]!, corners[0]!, -1));
  const isLit = (corner: number, axis: number) => {
    const normal = cross(sides[(axis + 1) % 3]!, sides[(axis + 2) % 3]!);
    return (
      vec3.dot(normal, sight(corners[corner]!)) * vec3.dot(normal, sides[axis]!) * ((corner >> axis) & 1 ? 1 : -1) >= 0
    );
  };
  const lit = [0, 1, 2].map((axis) => [isLit(0, axis), isLit(7, axis)]);
  const lines: Vec3[][] = [];
  for (let axis = 0; axis < 3; axis++) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let corner = 0; corner < 8; corner++) {
      if (!((corner >> axis) & 1) && (lit[u]![(corner >> u) & 1] || lit[v]![(corner >> v) & 1]))
        lines.push([corners[corner]!, corners[corner | (1 << axis)]!]);
    }
  }
  return lines;
}

/** Points of a solid, each found by its normal, at which the surface turns away from the camera. */
function outline(pointAt: (normal: Vec3) => Vec3, sight: Sight, center: Vec3, pieces: number): Vec3[] {
  const toward = unit(sight(center));
  const across = unit(cross(toward, Math.abs(toward[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]));
  const up = cross(toward, across);
  return circle(pieces, (cosine, sine) => {
    const tilted = (tilt: number) =>
      plus(plus(plus([0, 0, 0], across, cosine * Math.cos(tilt)), up, sine * Math.cos(tilt)), toward, Math.sin(tilt));
    let [away, facing] = [-0.1, Math.PI / 2];
    for (let step = 0; step < 14; step++) {
      const normal = tilted((away + facing) / 2);
      if (vec3.dot(normal, sight(pointAt(normal))) > 0) facing = (away + facing) / 2;
      else away = (away + facing) / 2;
    }
    return pointAt(tilted(facing));
  });
}

/** In a round solid's own space. */
function roundLines({ form, core, toScene }: Solid, sight: Sight, pieces: number): Vec3[][] {
  const radius = clearanceOf(pieces);
  if (form === "ball") {
    const pulled = (axis: number, normal: Vec3) => (core ? (Math.sign(normal[axis]!) * core[axis]!) / toScene[0]! : 0);
    const pointAt = (normal: Vec3) => normal.map((part, axis) => radius * part + pulled(axis, normal)) as Vec3;
    return [outline(pointAt, sight, [0, 0, 0], pieces)];
  }
  const rims = [1, -1].map((y) => circle(pieces, (x, z) => [radius * x, y, radius * z]));
  // Seen along its axis, the camera is at `eye`, or infinitely far that way.
  const [eye, near] = [sight([0, 0, 0]), sight([1, 0, 0])];
  const lean = Math.abs(eye[0] - near[0]) < 0.5 ? 0 : 1 / Math.hypot(eye[0], eye[2]);
  if (lean >= 1) return rims;
  const sides = [1, -1].map((side) => Math.atan2(eye[2], eye[0]) + side * Math.acos(lean));
  return [
    ...rims,
    ...sides.map((angle) => [1, -1].map((y): Vec3 => [radius * Math.cos(angle), y, radius * Math.sin(angle)])),
  ];
}

/** @param piecesFor How many pieces a circle of some radius round a point needs. */
export function linesOf(solid: Solid, sight: Sight, piecesFor: (center: Vec3, radius: number) => number): Vec3[][] {
  if (solid.form === "cube") return cubeLines(solid, sight);
  const [{ toScene }, inverse] = [solid, inverseOf(solid.toScene)];
  if (!inverse) return [];
  const ownSight: Sight = (point) =>
    plus(apply(inverse, plus(apply(toScene, point), sight(apply(toScene, point)))), point, -1);
  const center = apply(toScene, [0, 0, 0]);
  const radius = distanceBetween(apply(toScene, [1, 1, 1]), center) + lengthOf(solid.core ?? [0, 0, 0]) / 4;
  return roundLines(solid, ownSight, piecesFor(center, radius)).map((line) =>
    line.map((point) => apply(toScene, point)),
  );
}
