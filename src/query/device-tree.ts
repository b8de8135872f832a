import type { Systems } from "../../shaders/ifs/system.wgsl";
import * as variant from "../../shaders/lab/variant.wgsl";
import type { Nodes } from "../bvh/nodes.ts";
import { volumesOf } from "../bvh/volumes.ts";
import type { Device, DeviceBuffer, Dispatch } from "../compute/device.ts";
import type { Kernel } from "../compute/kernel.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Tree } from "./tree.ts";

const VOLUMES = { box: variant.BOXES, sphere: variant.SPHERES, slabs: variant.SLABS };
const WALKS = {
  // Its tree is one node of all the shapes.
  everything: variant.ONE_SET,
  stack: variant.STACK,
  "one-set": variant.ONE_SET,
  octants: variant.OCTANTS,
  shortcuts: variant.SHORTCUTS,
};

/** The most nodes that an ordered stack may have to hold. */
function stackNeeded(nodes: Nodes, node = 0): number {
  const children = nodes.children(node);
  return children.reduce((most, child) => Math.max(most, children.length - 1 + stackNeeded(nodes, child)), 1);
}

/** A tree on a device, with all that its plan's walk needs. */
export class DeviceTree {
  /** Of the nodes and their volumes. */
  readonly bytes: number;
  readonly isDefaultWalk: boolean;
  #buffers: Record<string, DeviceBuffer>;
  #systems: Systems;
  #overrides: Record<string, boolean | number>;

  constructor(
    private readonly device: Device,
    { nodes, plan, features, tables }: Tree,
    items?: ArrayBufferView,
  ) {
    if (plan.walk === "stack" && stackNeeded(nodes) > variant.STACK_SIZE)
      throw new Refusal(`This tree is too wide or too deep for a stack of ${variant.STACK_SIZE}.`);
    this.bytes =
      tables.nodes.byteLength +
      (features.HAS_PLACED ? tables.placements.byteLength : 0) +
      (plan.volume === "box" ? 0 : nodes.count * variant.Volume.bytes);
    if (Math.max(tables.nodes.byteLength, tables.placements.byteLength, items?.byteLength ?? 0) > device.maxBufferBytes)
      throw new Refusal(`The tree is more than this device's limit of ${device.maxBufferBytes >>> 20} MiB holds.`);
    this.isDefaultWalk = plan.walk === "shortcuts" && plan.volume === "box";
    this.#overrides = { ...features, WALK: WALKS[plan.walk], VOLUME: VOLUMES[plan.volume], IS_WATCHED: false };
    this.#systems = tables.systems;
    this.#buffers = {
      nodes: device.upload(tables.nodes),
      placements: device.upload(tables.placements),
      volumes: device.upload(volumesOf(nodes, plan.volume)),
      items: device.upload(copyOf(items)),
    };
  }

  /** Runs a kernel that walks the tree. */
  run(kernel: Kernel, dispatch: Dispatch): Promise<void> {
    return this.device.run(kernel, {
      ...dispatch,
      bind: { ...this.#buffers, systems: this.#systems, ...dispatch.bind },
      overrides: { ...this.#overrides, ...dispatch.overrides },
    });
  }

  destroy(): void {
    for (const buffer of Object.values(this.#buffers)) buffer.destroy();
  }
}

/** WebGPU binds nothing smaller than one item, so an empty list gets room for a large one. */
function copyOf(items?: ArrayBufferView): ArrayBuffer {
  const bytes = new Uint8Array(items?.byteLength || 1024);
  if (items) bytes.set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength));
  return bytes.buffer;
}
