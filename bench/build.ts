/** Generating and threading a scene, against three-mesh-bvh building its tree over the same boxes as triangles. */
import { buildTree } from "../src/bvh/build.ts";
import { generate } from "../src/generate/generate.ts";
import type { Geometry } from "../src/generate/geometry.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";
import { splitCube } from "./scenes.ts";
import { loadPeer, meshOf } from "./three-mesh-bvh.ts";

async function peerSeconds(geometry: Geometry): Promise<number> {
  const [{ peer }, mesh] = [await loadPeer(), await meshOf(geometry)];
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
