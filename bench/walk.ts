/** The stack-free walk against an ordered stack on a SAH tree, with the same shading. */
import stackKernel from "../shaders/kernels/trace.wgsl?overlay=bench/stack-walk";
import { Node } from "../shaders/traversal/node.wgsl";
import { buildTree } from "../src/bvh/build.ts";
import { DEFAULT_PLAN } from "../src/bvh/plan.ts";
import type { Device } from "../src/compute/device.ts";
import { generate } from "../src/generate/generate.ts";
import type { Recipe } from "../src/recipe/schema/recipe.ts";
import { buildScene, destroyScene } from "../src/render/scene.ts";
import { Tracer } from "../src/render/tracer.ts";
import { type Figure, inRounds, meanOf, type Settings, timedRender } from "./measure.ts";
import { splitCube } from "./scenes.ts";

const BOXES = 20_000;
const STACK_NODE_BYTES = 32;

/** A binary SAH tree with no push-up, and its links cut off. */
function stackNodes(recipe: Recipe): ArrayBuffer {
  const { bytes, nodeCount } = buildTree(generate(recipe), { ...DEFAULT_PLAN, builder: "sah", pushUp: false });
  // One spare node before the root's children lines every pair of siblings up with a cache line.
  const words = new Uint32Array(((nodeCount + 1) * STACK_NODE_BYTES) / 4);
  for (let node = 0; node < nodeCount; node++) {
    const at = ((node && node + 1) * STACK_NODE_BYTES) / 4;
    words.set(new Uint32Array(bytes, node * Node.bytes, STACK_NODE_BYTES / 4), at);
    if (words[at + 3]! < 2 ** 31) words[at + 3]!++;
  }
  return words.buffer;
}

export function benchWalk(device: Device, isSlow: boolean, { rounds, seconds }: Settings): Promise<Figure[]> {
  const size = isSlow ? { width: 256, height: 192 } : { width: 1280, height: 960 };
  const [ours, baseline] = [new Tracer(device), new Tracer(device, stackKernel)];
  return inRounds(rounds, async () => {
    const recipe = splitCube(BOXES);
    const scene = await buildScene(device, recipe);
    const stackScene = { ...scene, buffers: { ...scene.buffers, nodes: device.upload(stackNodes(recipe)) } };
    const threaded = await timedRender(device, ours, { recipe, scene }, size, { seconds });
    const stack = await timedRender(device, baseline, { recipe, scene: stackScene }, size, {
      samples: threaded.samples,
    });
    destroyScene(scene);
    stackScene.buffers.nodes.destroy();
    if (Math.abs(meanOf(stack.radiance) / meanOf(threaded.radiance) - 1) > 0.005)
      throw new Error("The two walks drew different pictures.");
    return {
      "Threaded walk|million rays a second": threaded.rays / threaded.seconds / 1e6,
      "Ordered stack|million rays a second": stack.rays / stack.seconds / 1e6,
      "Threaded over stack|x": threaded.rays / threaded.seconds / (stack.rays / stack.seconds),
      "Threaded walk|box tests a ray": threaded.boxTests / threaded.rays,
      "Ordered stack|box tests a ray": stack.boxTests / stack.rays,
    };
  });
}
