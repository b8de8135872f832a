/** Generating and threading a scene, against three-mesh-bvh building its tree over the same boxes as triangles. */
import { pathToFileURL } from "node:url";
import { buildTree } from "../src/bvh/build.ts";
import { generate } from "../src/generate/generate.ts";
import type { Geometry } from "../src/generate/geometry.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";
import { splitCube } from "./scenes.ts";

/** The little that is used of the peers, which are installed apart, in bench/. */
interface Three {
  BufferGeometry: new () => {
    setAttribute(name: string, attribute: unknown): void;
    setIndex(attribute: unknown): void;
  };
  BufferAttribute: new (values: ArrayLike<number>, size: number) => unknown;
}
interface ThreeMeshBvh {
  MeshBVH: new (geometry: unknown, options: { strategy: number }) => unknown;
  CENTER: number;
}

const TRIANGLES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

async function peerSeconds(geometry: Geometry): Promise<number> {
  const load = (path: string) => import(pathToFileURL(`bench/node_modules/${path}`).href);
  const [three, peer] = [
    (await load("three/build/three.module.js")) as Three,
    (await load("three-mesh-bvh/src/index.js")) as ThreeMeshBvh,
  ];
  const [corners, indices] = [new Float32Array(24 * geometry.shapeCount), new Uint32Array(36 * geometry.shapeCount)];
  [...geometry.shapes()].forEach((shape, box) => {
    for (let at = 0; at < 24; at++)
      corners[24 * box + at] =
        (Math.floor(at / 3) >> (at % 3)) & 1 ? geometry.max(shape, at % 3) : geometry.min(shape, at % 3);
    TRIANGLES.forEach((corner, at) => (indices[36 * box + at] = 8 * box + corner));
  });
  const mesh = new three.BufferGeometry();
  mesh.setAttribute("position", new three.BufferAttribute(corners, 3));
  mesh.setIndex(new three.BufferAttribute(indices, 1));
  const started = performance.now();
  new peer.MeshBVH(mesh, { strategy: peer.CENTER });
  return (performance.now() - started) / 1000;
}

function build(boxes: number) {
  const recipe = splitCube(boxes);
  const started = performance.now();
  const workshop = generate(recipe);
  const { geometry } = workshop;
  const tree = buildTree(workshop);
  const seconds = (performance.now() - started) / 1000;
  return {
    geometry,
    seconds,
    nanoseconds: (1e9 * seconds) / geometry.shapeCount,
    bytes: tree.bytes.byteLength / geometry.shapeCount,
  };
}

export function benchBuild({ rounds }: Settings): Promise<Figure[]> {
  return inRounds(rounds, async () => {
    const [small, large] = [build(100_000), build(1_000_000)];
    return {
      "Generate and thread 100,000 boxes|ns a box": small.nanoseconds,
      "Generate and thread 1,000,000 boxes|ns a box": large.nanoseconds,
      "Sooner than the peer's fastest build, at 1,000,000|x": (await peerSeconds(large.geometry)) / large.seconds,
      "Threaded tree|bytes a box": large.bytes,
    };
  });
}
