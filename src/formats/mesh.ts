/** Triangles for solids, merged into one mesh. */
import { mat4 } from "gl-matrix";
import type { Solid } from "../generate/solid.ts";
import { inverseOf } from "../recipe/affine.ts";

/** Of one solid at the origin. Triangles run anticlockwise, seen from outside. */
export interface Template {
  /** Each is a position, a normal, and the sides of a rounded box's core that it moves out to. */
  vertices: number[][];
  indices: number[];
}

/** With no normals it is shaded flat, and needs only its eight corners. */
const CUBE: Template = {
  vertices: Array.from({ length: 8 }, (_, bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? 1 : -1))),
  indices: [0, 3, 1, 0, 2, 3, 4, 7, 6, 4, 5, 7, 0, 5, 4, 0, 1, 5, 2, 7, 3, 2, 6, 7, 0, 6, 2, 0, 4, 6, 1, 7, 5, 1, 3, 7],
};

/** From the top down: its radius, its height, its normal outward and upward, and the side that it moves to. */
type Ring = [radius: number, height: number, outward: number, upward: number, side: number];

/** Turns some rings about Y, and closes both ends. If `isSplit`, each quarter has its own ends. */
function lathed(rings: Ring[], quarterSteps: number, isSplit: boolean): Template {
  const spokes = [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: quarterSteps + Number(isSplit) }, (_, step) => {
      const angle = (Math.PI / 2) * (quarter + step / quarterSteps);
      return [Math.sin(angle), Math.cos(angle), quarter < 2 ? 1 : -1, quarter % 3 ? -1 : 1] as const;
    }),
  );
  const vertices = rings.flatMap(([radius, height, outward, upward, side]) =>
    spokes.map(([x, z, sideX, sideZ]) => [
      radius * x,
      height,
      radius * z,
      outward * x,
      upward,
      outward * z,
      sideX,
      side,
      sideZ,
    ]),
  );
  const [count, last, indices] = [spokes.length, vertices.length - spokes.length, [] as number[]];
  for (let at = 0; at < last; at++) {
    const beside = at - (at % count) + ((at + 1) % count);
    indices.push(at, at + count, beside + count, at, beside + count, beside);
  }
  for (let at = 1; at + 1 < count; at++) indices.push(0, at, at + 1, last, last + at + 1, last + at);
  return { vertices, indices };
}

const ringAt = (turn: number, side: number): Ring => {
  const [radius, height] = [Math.sin(Math.PI * turn), Math.cos(Math.PI * turn)];
  return [radius, height, radius, height, side];
};

/** @param steps Of each quarter of a circle. */
export function templatesOf(steps: number): (solid: Solid) => Template {
  const range = (length: number) => Array.from({ length }, (_, index) => index);
  const halves = [1, -1].flatMap((side) =>
    range(steps + 1).map((step) => ringAt((1 - side) / 4 + step / steps / 2, side)),
  );
  const rims: Ring[] = [
    [1, 1, 0, 1, 0],
    [1, 1, 1, 0, 0],
    [1, -1, 1, 0, 0],
    [1, -1, 0, -1, 0],
  ];
  const ball = lathed(
    range(2 * steps).map((step) => ringAt((step + 0.5) / steps / 2, 0)),
    steps,
    false,
  );
  const [rounded, forms] = [lathed(halves, steps, true), { cube: CUBE, ball, cylinder: lathed(rims, steps, false) }];
  return ({ form, core }) => (core ? rounded : forms[form]);
}

/** The solids that are added must be all cubes, or none. */
export class Mesh {
  readonly positions: Float32Array<ArrayBuffer>;
  readonly normals?: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
  #vertexCount = 0;
  #indexCount = 0;

  constructor({ vertices, indices, isSmooth }: { vertices: number; indices: number; isSmooth: boolean }) {
    this.positions = new Float32Array(3 * vertices);
    this.normals = isSmooth ? new Float32Array(3 * vertices) : undefined;
    this.indices = new Uint32Array(indices);
  }

  add({ toScene: m, core }: Solid, { vertices, indices }: Template): void {
    const { positions, normals } = this;
    // A mirroring map turns triangles inside out.
    const isMirrored = mat4.determinant(m) < 0;
    for (let at = 0; at < indices.length; at++)
      this.indices[this.#indexCount++] = this.#vertexCount + indices[isMirrored ? indices.length - 1 - at : at]!;
    const inverse = normals && inverseOf(m);
    for (const vertex of vertices) {
      const to = 3 * this.#vertexCount++;
      for (let axis = 0; axis < 3; axis++) {
        const pulled = core ? core[axis]! * vertex[6 + axis]! : 0;
        positions[to + axis] =
          m[axis]! * vertex[0]! + m[4 + axis]! * vertex[1]! + m[8 + axis]! * vertex[2]! + m[12 + axis]! + pulled;
      }
      if (!normals) continue;
      const across = (at: number) =>
        inverse
          ? inverse[4 * at]! * vertex[3]! + inverse[4 * at + 1]! * vertex[4]! + inverse[4 * at + 2]! * vertex[5]!
          : vertex[3 + at]!;
      const length = Math.hypot(across(0), across(1), across(2));
      for (let axis = 0; axis < 3; axis++) normals[to + axis] = across(axis) / length;
    }
  }
}
