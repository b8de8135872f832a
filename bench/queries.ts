/** Batches of queries on one thread, against three-mesh-bvh's best tree of the same boxes. */
import { openDevice } from "../src/compute/choose.ts";
import { nodePlatform } from "../src/compute/platforms/node.ts";
import type { Answers } from "../src/query/answers.ts";
import { Queries } from "../src/query/queries.ts";
import { Shapes } from "../src/query/shapes.ts";
import { treeOfShapes } from "../src/query/tree.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";
import { splitCube } from "./scenes.ts";
import { loadPeer, meshOf } from "./three-mesh-bvh.ts";

const BATCH = 1_000_000;
/** The peer answers only the first of the batch, which takes about as long. */
const PEER_BATCH = 100_000;

/** From anywhere in and round the cube, in any direction. */
function randomRays(): Float32Array {
  const rays = Float32Array.from({ length: 6 * BATCH }, () => 2.4 * Math.random() - 1.2);
  for (let at = 3; at < rays.length; at += 6) {
    const [z, angle] = [2 * Math.random() - 1, 2 * Math.PI * Math.random()];
    rays.set([Math.sqrt(1 - z * z) * Math.cos(angle), Math.sqrt(1 - z * z) * Math.sin(angle), z], at);
  }
  return rays;
}

/** Each side has a turn to warm up, and their answers must agree. */
async function race(name: string, ours: () => Promise<Answers>, theirs: (index: number) => number) {
  const distancesOfPeer = () => Float32Array.from({ length: PEER_BATCH }, (_, index) => theirs(index));
  const [{ distances }, truth] = [await ours(), distancesOfPeer()];
  const wrong = truth.filter((distance, at) => Math.abs(distance - distances[at]!) > 1e-3).length;
  if (wrong > 1e-4 * PEER_BATCH) throw new Error(`${name}: ${wrong} answers differ from the peer's.`);
  const rate = async (count: number, work: () => unknown) => {
    const started = performance.now();
    await work();
    return count / (performance.now() - started) / 1000;
  };
  const [ourRate, theirRate] = [await rate(BATCH, ours), await rate(PEER_BATCH, distancesOfPeer)];
  return { [`${name}|million a second`]: ourRate, [`${name}, over the peer|x`]: ourRate / theirRate };
}

export async function benchQueries({ rounds }: Settings): Promise<Figure[]> {
  const [{ three, peer }, device] = [await loadPeer(), await openDevice(nodePlatform(1), "cpu")];
  async function raceAt(boxes: number) {
    const shapes = new Shapes(splitCube(boxes));
    const queries = new Queries(device, treeOfShapes(shapes));
    const bvh = new peer.MeshBVH(await meshOf(shapes.workshop.geometry), { strategy: peer.SAH });
    const [rays, ray, target] = [randomRays(), new three.Ray(), {}];
    const points = rays.filter((_, at) => at % 6 < 3);
    const size = boxes.toLocaleString("en");
    const cast = (index: number) => {
      ray.origin.fromArray(rays, 6 * index);
      ray.direction.fromArray(rays, 6 * index + 3);
      return bvh.raycastFirst(ray, three.DoubleSide)?.distance ?? Infinity;
    };
    const reach = (index: number) => bvh.closestPointToPoint(ray.origin.fromArray(points, 3 * index), target).distance;
    const figures = {
      ...(await race(`First hit, ${size} boxes`, () => queries.firstHitBatch(rays), cast)),
      ...(await race(`Nearest, ${size} boxes`, () => queries.nearestBatch(points), reach)),
    };
    queries.destroy();
    return figures;
  }
  return inRounds(rounds, async () => ({
    ...(await raceAt(1000)),
    ...(await raceAt(20_000)),
    ...(await raceAt(200_000)),
  })).finally(() => device.destroy());
}
