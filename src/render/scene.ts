import { DIFFUSE, GLASS, Material, METAL } from "../../shaders/materials/material.wgsl";
import { buildTree } from "../bvh/build.ts";
import { threadTree } from "../bvh/thread.ts";
import type { Device, DeviceBuffer } from "../compute/device.ts";
import { pack } from "../../shaders/struct.ts";
import { generate, type SceneRecipe } from "../generate/generate.ts";
import { NONE } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";

const KINDS = { diffuse: DIFFUSE, metal: METAL, glass: GLASS };

export interface Extent {
  min: Vec3;
  max: Vec3;
}

/** The shapes of a recipe, ready to be traced on a device. */
export interface Scene {
  buffers: { nodes: DeviceBuffer; materials: DeviceBuffer };
  extent: Extent;
  shapeCount: number;
  buildSeconds: number;
}

export function buildScene(device: Device, recipe: SceneRecipe): Scene {
  const started = performance.now();
  const { geometry, materials, roots } = generate(recipe);
  const root = buildTree(geometry, roots);
  const tree = threadTree(geometry, root);
  if (tree.bytes.byteLength > device.maxBufferBytes) {
    throw new Refusal(
      `${formatCount(geometry.shapeCount)} shapes are more than this GPU's limit of ${Math.floor(device.maxBufferBytes / 2 ** 20)} MiB holds. Lower maxDepth ("Depth"), or use the cpu back end.`,
    );
  }
  return {
    buffers: {
      nodes: device.upload(tree.bytes),
      materials: device.upload(
        pack(
          Material,
          materials.list.map((material) => ({ ...material, kind: KINDS[material.type] })),
        ),
      ),
    },
    extent: root === NONE ? { min: [-1, -1, -1], max: [1, 1, 1] } : geometry.corners(root),
    shapeCount: geometry.shapeCount,
    buildSeconds: (performance.now() - started) / 1000,
  };
}

export function destroyScene({ buffers }: Scene): void {
  for (const buffer of Object.values(buffers)) buffer.destroy();
}
