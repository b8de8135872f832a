import askKernel from "../../shaders/kernels/ask.wgsl";
import { Answer } from "../../shaders/queries/answer.wgsl";
import { BLOCKED, FIRST_HIT, NEAREST } from "../../shaders/queries/questions.wgsl";
import type { Device } from "../compute/device.ts";
import type { Kernel } from "../compute/kernel.ts";
import { NONE } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import { Refusal } from "../recipe/refusal.ts";
import { type Answers, emptyAnswers, type Found, type RayResult, unpackAnswers } from "./answers.ts";
import { inPieces } from "./batch.ts";
import type { WgslPrimitive, WgslSearch } from "./own-kernels.ts";
import { DeviceTree } from "./device-tree.ts";
import { MAX_REACH, type Tree } from "./tree.ts";

function checkedNumbers(numbers: ArrayLike<number>, each: number): Float32Array {
  if (numbers.length % each !== 0)
    throw new Refusal(`Each question is ${each} numbers, and ${numbers.length} is no multiple of that.`);
  const floats = numbers instanceof Float32Array ? numbers : Float32Array.from(numbers);
  for (let at = 0; at < floats.length; at++) {
    if (Math.abs(floats[at]!) <= MAX_REACH) continue;
    throw new Refusal(
      `Question ${Math.floor(at / each)} has ${numbers[at]}, but must be numbers within ${MAX_REACH.toExponential()} of 0.`,
    );
  }
  return floats;
}

/** Asks questions of a tree on a device, singly or in batches of any length. */
export class Queries<Item> {
  #onDevice: DeviceTree;
  #kernel?: Promise<Kernel>;
  #ownKernels = new Map<string, Kernel>();

  /** @param primitive For a tree of items, what they are. Left out, each is its box. It needs a GPU device. */
  constructor(
    private readonly device: Device,
    readonly tree: Tree<Item>,
    private readonly primitive?: WgslPrimitive,
  ) {
    if (primitive) this.#needGpu();
    this.#onDevice = new DeviceTree(device, tree, primitive?.items);
  }

  /** The nearest surface to a point, which may be inside a shape. There is none in an empty tree. */
  async nearest(point: Vec3): Promise<Found<Item> | undefined> {
    return this.#first(await this.nearestBatch(point));
  }

  /** The direction may be of any length. */
  async firstHit(origin: Vec3, direction: Vec3): Promise<RayResult<Item>> {
    const answers = await this.firstHitBatch([...origin, ...direction]);
    return { ...this.#first(answers), nodesEntered: answers.nodesEntered[0]! } as RayResult<Item>;
  }

  /** Whether any surface lies between two points. */
  async blocked(from: Vec3, to: Vec3): Promise<boolean> {
    return (await this.blockedBatch([...from, ...to])).indices[0] !== NONE;
  }

  /** @param points Three numbers for each. */
  nearestBatch(points: ArrayLike<number>): Promise<Answers> {
    return this.#ask(NEAREST, points, 3);
  }

  /** @param rays Six numbers for each: its origin and its direction. */
  firstHitBatch(rays: ArrayLike<number>): Promise<Answers> {
    return this.#ask(FIRST_HIT, rays, 6);
  }

  /** Finds some item between each two points, not always the nearest. @param segments Six numbers for each. */
  blockedBatch(segments: ArrayLike<number>): Promise<Answers> {
    return this.#ask(BLOCKED, segments, 6);
  }

  /** Runs a search of your own from each of some states, on a GPU device, and gives the states that it ends in. */
  async search(search: WgslSearch, states: ArrayBufferView): Promise<ArrayBuffer> {
    this.#needGpu();
    const { stateBytes } = search;
    if (stateBytes % 4 !== 0 || !(stateBytes > 0) || states.byteLength % stateBytes !== 0)
      throw new Refusal(`stateBytes is ${stateBytes}, but must be a multiple of 4 that divides ${states.byteLength}.`);
    const key = `${search.order} ${search.wgsl}`;
    if (!this.#ownKernels.has(key))
      this.#ownKernels.set(key, await (await import("./own-kernels.ts")).searchKernel(search, this.primitive));
    const ended = new Uint8Array(states.byteLength);
    await inPieces(this.device, states, stateBytes, async (cells, first, count) => {
      await this.#onDevice.run(this.#ownKernels.get(key)!, { size: cells, bind: { states: cells } });
      ended.set(new Uint8Array(await cells.read(), 0, count * stateBytes), first * stateBytes);
    });
    return ended.buffer;
  }

  destroy(): void {
    this.#onDevice.destroy();
  }

  #needGpu(): void {
    if (this.device.backend !== "webgpu")
      throw new Refusal(
        "WGSL of your own needs a GPU device. On the CPU, give it in TypeScript, to HostQueries or search.",
      );
  }

  #first({ indices: [index = NONE], points, distances }: Answers): Found<Item> | undefined {
    if (index === NONE) return undefined;
    return { index, item: this.tree.itemAt(index), point: [...points] as Vec3, distance: distances[0]! };
  }

  async #chooseKernel(): Promise<Kernel> {
    if (this.primitive) return (await import("./own-kernels.ts")).primitiveKernel(this.primitive);
    if (this.#onDevice.isDefaultWalk) return askKernel;
    return (await import("../../shaders/kernels/ask.wgsl?overlay=shaders/lab/overlay")).default;
  }

  async #ask(QUESTION: number, numbers: ArrayLike<number>, each: number): Promise<Answers> {
    if (QUESTION === NEAREST && this.tree.features.HAS_PLACED)
      throw new Refusal(
        "The nearest surface cannot be found in a scene with an implicit or turned ifs. Rays can be cast in it.",
      );
    const floats = checkedNumbers(numbers, each);
    const kernel = await (this.#kernel ??= this.#chooseKernel());
    const all = emptyAnswers(floats.length / each);
    await inPieces(this.device, floats, 4 * each, async (questions, first, count) => {
      const answers = this.device.plane(questions, Answer.bytes);
      try {
        await this.#onDevice.run(kernel, { size: answers, overrides: { QUESTION }, bind: { questions, answers } });
        unpackAnswers(await answers.read(), count, this.tree.indices, all, first);
      } finally {
        answers.destroy();
      }
    });
    return all;
  }
}
