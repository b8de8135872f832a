/** The little that is used of three-mesh-bvh, which is installed apart, in bench/. */
import { pathToFileURL } from "node:url";
import type { Geometry } from "../src/generate/geometry.ts";

interface Vector {
  fromArray(values: ArrayLike<number>, offset: number): Vector;
}
interface Ray {
  origin: Vector;
  direction: Vector;
}
interface Three {
  BufferGeometry: new () => {
    setAttribute(name: string, attribute: unknown): void;
    setIndex(attribute: unknown): void;
  };
  BufferAttribute: new (values: ArrayLike<number>, size: number) => unknown;
  Ray: new () => Ray;
  DoubleSide: number;
}
interface ThreeMeshBvh {
  MeshBVH: new (
    geometry: unknown,
    options: { strategy: number },
  ) => {
    raycastFirst(ray: Ray, side: number): { distance: number } | null;
    closestPointToPoint(point: Vector, target: object): { distance: number };
  };
  CENTER: number;
  SAH: number;
}

const TRIANGLES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

export async function loadPeer() {
  const load = (path: string) => import(pathToFileURL(`bench/node_modules/${path}`).href);
  return {
    three: (await load("three/build/three.module.js")) as Three,
    peer: (await load("three-mesh-bvh/src/index.js")) as ThreeMeshBvh,
  };
}

/** The same boxes, as triangles. */
export async function meshOf(geometry: Geometry): Promise<unknown> {
  const { three } = await loadPeer();
  const [corners, indices] = [new Float32Array(24 * geometry.shapeCount), new Uint32Array(36 * geometry.shapeCount)];
  geometry.shapes().forEach((shape, box) => {
    for (let at = 0; at < 24; at++)
      corners[24 * box + at] =
        (Math.floor(at / 3) >> (at % 3)) & 1 ? geometry.max(shape, at % 3) : geometry.min(shape, at % 3);
    TRIANGLES.forEach((corner, at) => (indices[36 * box + at] = 8 * box + corner));
  });
  const mesh = new three.BufferGeometry();
  mesh.setAttribute("position", new three.BufferAttribute(corners, 3));
  mesh.setIndex(new three.BufferAttribute(indices, 1));
  return mesh;
}
