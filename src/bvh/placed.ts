/** Packs what placed leaves need: their placements, and for each system its maps and the small tree over their boxes. */
import { BY_LEVEL, BY_MAP, BY_PATH, Placement, type System, type Systems } from "../../shaders/ifs/system.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import { CHILD_BITS, KIND_SHIFT, Node } from "../../shaders/traversal/node.wgsl";
import { Geometry } from "../generate/geometry.ts";
import { type ImplicitJob, leafHalfOf } from "../generate/ifs/job.ts";
import { fuzzOf } from "../generate/ifs/system.ts";
import type { Workshop } from "../generate/workshop.ts";
import { type Affine, inverseOf, lengthOf, rowOf } from "../recipe/affine.ts";
import { pushUp } from "./push-up.ts";
import { buildSeparated } from "./separate.ts";
import { type ThreadedTree, threadTree } from "./thread.ts";

const [node, word] = [wordsOf(Node), wordsOf(Placement)];
const PAINTS = { map: BY_MAP, level: BY_LEVEL, path: BY_PATH };

export interface PlacedTables {
  /** The scene's tree, and after it each system's. */
  nodes: ArrayBuffer;
  placements: ArrayBuffer;
  systems: Systems;
}

/** Its leaves hold their maps' numbers in the place of materials. */
function treeOfMaps({ implicit }: ImplicitJob) {
  const geometry = new Geometry();
  // Boxes that touch must do so exactly, to be found a partition. The fuzz more than covers this rounding.
  const snapped = (corner: number[]) => corner.map((at) => Math.round(at * 2 ** 21) / 2 ** 21);
  const leaves = implicit.boxes.map(({ min, max }, map) => geometry.addBox(snapped(min), snapped(max), map));
  const root = buildSeparated(geometry, Int32Array.from(leaves));
  pushUp(geometry, root);
  return { ...threadTree(geometry, root), isPartition: geometry.isPartition(root) };
}

/** Copies a tree in from node `first` on. Its links move with it, but for those that end its walk. */
function append(words: Int32Array, { bytes, nodeCount }: ThreadedTree, first: number): void {
  words.set(new Int32Array(bytes), first * node.stride);
  for (let at = first * node.stride; at < (first + nodeCount) * node.stride; at += node.stride) {
    if (words[at + node.content]! >= 0) words[at + node.content]! += first;
    for (let link = at + node.links; link < at + node.links + 8; link++)
      if (words[link]! >>> CHILD_BITS) words[link]! += first << CHILD_BITS;
  }
}

function rulesOf({ system, implicit, paint, stop }: ImplicitJob) {
  const { rule } = system;
  return {
    ...implicit,
    ...paint,
    half: leafHalfOf(system),
    isRound: Number(rule.shape === "sphere"),
    minDepth: rule.minDepth,
    stopBelow: stop.below,
    stopSeed: stop.seed,
    paintBy: PAINTS[rule.paint.by],
    paintLevel: rule.paint.by === "level" ? rule.paint.levels : rule.paint.mapLevel,
    glowDepth: rule.paint.glowDepth,
    glowBelow: paint.glow.below,
    glowSeed: paint.glow.seed,
  };
}

/** It points the tree's placed leaves at their placements. */
export function packPlaced(
  forest: Pick<Workshop, "geometry" | "placements" | "systems">,
  tree: ThreadedTree,
): PlacedTables {
  const jobs = [...forest.systems].map(([source, job]) => ({ source, job, small: treeOfMaps(job) }));
  const count = jobs.reduce((sum, { job }) => sum + job.system.maps.length, forest.placements.size);
  const floats = new Float32Array(Math.max(count, 1) * word.stride);
  const integers = new Uint32Array(floats.buffer);
  let placed = 0;
  function addPlacement(forward: Affine, link: number, fuzzIn: (inverse: Affine) => number[]): number {
    const [at, inverse] = [placed * word.stride, inverseOf(forward)!];
    for (let entry = 0; entry < 12; entry++) {
      floats[at + word.forward + entry] = forward[entry]!;
      floats[at + word.inverse + entry] = inverse[entry]!;
    }
    floats.set(forward.slice(12, 15), at + word.offset);
    floats.set(fuzzIn(inverse), at + word.fuzz);
    integers[at + word.link] = link;
    return placed++;
  }

  const nodeCount = jobs.reduce((sum, { small }) => sum + small.nodeCount, tree.nodeCount);
  const words = new Int32Array(jobs.length ? new ArrayBuffer(nodeCount * Node.bytes) : tree.bytes);
  if (jobs.length) words.set(new Int32Array(tree.bytes));
  for (let leaf = 1; leaf < tree.nodeCount && forest.placements.size > 0; leaf++) {
    const source = tree.sources[leaf]!;
    const toScene = forest.placements.get(source);
    if (!toScene) continue;
    const system = jobs.findIndex((each) => each.source === source);
    const fuzz = fuzzOf(toScene);
    const fuzzIn = (inverse: Affine) => [0, 1, 2].map((row) => fuzz * lengthOf(rowOf(inverse, row)));
    const index = addPlacement(toScene, system < 0 ? forest.geometry.material(source) : system, fuzzIn);
    const content = leaf * node.stride + node.content;
    words[content] = ((words[content]! >> KIND_SHIFT) << KIND_SHIFT) | index;
  }

  let root = tree.nodeCount;
  const all = jobs.map(({ job, small }): System => {
    const rules = { ...rulesOf(job), root, firstMap: placed, isPartition: Number(small.isPartition) };
    append(words, small, root);
    job.system.maps.forEach(({ map, squeeze }, index) => {
      const growth = [1 / squeeze, 1 / squeeze, job.system.isRelief ? 1 : 1 / squeeze];
      const at = word.stride * addPlacement(map, root + small.sources.lastIndexOf(index), () => growth);
      integers[at + word.shrinkage] = job.implicit.shrinkages[index]!;
      floats.set(job.paint.shades[index]!, at + word.shades);
    });
    root += small.nodeCount;
    return rules;
  });
  return { nodes: words.buffer, placements: floats.buffer, systems: { all } };
}
