/** Spheres or slabs round the nodes of a threaded tree, as `lab/variant.wgsl` takes them. */
import { Volume } from "../../shaders/lab/variant.wgsl";
import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import { centerOf, halfOf } from "../generate/geometry.ts";
import type { Nodes } from "./nodes.ts";
import type { TreePlan } from "./plan.ts";

const { stride: STRIDE, low: LOW, high: HIGH } = wordsOf(Volume);
const RADIUS = LOW + 3;
/** For rounding, as a share of a node's size and of its distance from the origin. */
const ROOM = 1e-5;

/** Sets one node's volume, from those of its children if it has any. */
type Fit = (volumes: Float32Array, at: number, shape: Outline, childrenAt: number[]) => void;

interface Outline {
  center: number[];
  half: number[];
  isBall: boolean;
  room: number;
}

const fitSphere: Fit = (volumes, at, { center, half, isBall, room }, childrenAt) => {
  const reachOf = (child: number) =>
    Math.hypot(...center.map((value, axis) => value - volumes[child + LOW + axis]!)) + volumes[child + RADIUS]!;
  const reach = childrenAt.reduce((most, child) => Math.max(most, reachOf(child)), childrenAt.length ? 0 : Infinity);
  volumes.set([...center, Math.min(isBall ? half[0]! : Math.hypot(...half), reach) + room], at + LOW);
};

const fitSlabs: Fit = (volumes, at, { center: [x = 0, y = 0, z = 0], half, isBall, room }, childrenAt) => {
  const reach = (isBall ? Math.sqrt(3) * half[0]! : half[0]! + half[1]! + half[2]!) + room;
  [x + y + z, x - y + z, x + y - z, x - y - z].forEach((middle, slab) => {
    let [low, high] = childrenAt.length ? [Infinity, -Infinity] : [middle - reach, middle + reach];
    for (const child of childrenAt) {
      low = Math.min(low, volumes[child + LOW + slab]!);
      high = Math.max(high, volumes[child + HIGH + slab]!);
    }
    [volumes[at + LOW + slab], volumes[at + HIGH + slab]] = [low, high];
  });
};

export function volumesOf(nodes: Nodes, volume: TreePlan["volume"]): ArrayBuffer {
  if (volume === "box") return new ArrayBuffer(Volume.bytes);
  const fit = volume === "sphere" ? fitSphere : fitSlabs;
  const volumes = new Float32Array(nodes.count * STRIDE);
  for (let node = nodes.count - 1; node >= 0; node--) {
    const box = nodes.box(node);
    const outline = {
      center: centerOf(box),
      half: halfOf(box),
      isBall: nodes.isLeaf(node) && nodes.kind(node) === SPHERE,
      room: ROOM * Math.hypot(...box.min, ...box.max),
    };
    fit(
      volumes,
      node * STRIDE,
      outline,
      nodes.children(node).map((child) => child * STRIDE),
    );
  }
  return volumes.buffer;
}
