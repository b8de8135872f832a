/** Builds the tree of `lights/lamp_tree.wgsl`: the scene's own tree, pruned to its lamps and made four wide. */
import { LampGroup, NO_SLOT } from "../../shaders/lights/lamp_tree.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import { IS_LEAF } from "../../shaders/traversal/node.wgsl";
import { Geometry, NONE } from "../generate/geometry.ts";
import { tagLeaf, type ThreadedTree } from "./thread.ts";

const WIDTH = 4;
const word = wordsOf(LampGroup);
const [CENTERS, HALVES] = [
  [word.x, word.y, word.z],
  [word.halfX, word.halfY, word.halfZ],
] as const;

/**
 * Gives the groups, and tags each lamp's leaf in `tree`.
 * @param glows The luminance that each material emits. At least one plain shape must glow.
 */
export function buildLampTree(scene: Geometry, tree: ThreadedTree, glows: number[]): ArrayBuffer {
  const leafOf = new Int32Array(scene.nodeCount);
  tree.sources.forEach((source, node) => (leafOf[source] = node));

  // A second geometry of the lamps alone, each with its leaf in the place of a material.
  const lamps = new Geometry();
  const powers: number[] = [];
  function prune(node: number): number {
    if (scene.isShape(node)) {
      const power = glows[scene.material(node)]! * scene.area(node);
      if (power === 0 || scene.isPlaced(node)) return NONE;
      powers.push(power);
      return lamps.addBox(scene.bounds.subarray(6 * node), scene.bounds.subarray(6 * node + 3), leafOf[node]!);
    }
    const [low, high] = [prune(scene.low(node)), prune(scene.high(node))];
    if (low !== NONE && high !== NONE) powers.push(powers[low]! + powers[high]!);
    return lamps.join(low, high, scene.axis(node));
  }
  const root = prune(tree.sources[0]!);

  /** Opens the pairs that are brightest and widest, since those are the worst guessed at as one. */
  function childrenOf(node: number): number[] {
    const children = [node];
    const urgency = (child: number) => (lamps.isShape(child) ? -1 : powers[child]! * lamps.area(child));
    while (children.length < WIDTH) {
      const pair = children.reduce((a, b) => (urgency(b) > urgency(a) ? b : a));
      if (lamps.isShape(pair)) break;
      children.splice(children.indexOf(pair), 1, lamps.low(pair), lamps.high(pair));
    }
    return children;
  }

  const floats = new Float32Array(lamps.shapeCount * word.stride);
  const words = new Uint32Array(floats.buffer);
  let groupCount = 0;
  function addGroup(node: number, parentSlot: number): number {
    const group = groupCount++;
    words[group * word.stride + word.parent] = parentSlot;
    childrenOf(node).forEach((child, lane) => {
      const [at, slot] = [group * word.stride + lane, WIDTH * group + lane];
      for (const axis of [0, 1, 2] as const) {
        floats[at + CENTERS[axis]] = (lamps.max(child, axis) + lamps.min(child, axis)) / 2;
        floats[at + HALVES[axis]] = (lamps.max(child, axis) - lamps.min(child, axis)) / 2;
      }
      floats[at + word.power] = powers[child]! / powers[root]!;
      if (lamps.isShape(child)) tagLeaf(tree, lamps.material(child), slot + 1);
      words[at + word.children] = lamps.isShape(child) ? IS_LEAF + lamps.material(child) : addGroup(child, slot);
    });
    return group;
  }
  addGroup(root, NO_SLOT);
  return floats.buffer.slice(0, groupCount * LampGroup.bytes);
}
