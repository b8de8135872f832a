import pickKernel from "../../shaders/kernels/pick.wgsl";
import { Picked } from "../../shaders/queries/answer.wgsl";
import { unpack } from "../../shaders/struct.ts";
import type { Device, Size } from "../compute/device.ts";
import type { Box } from "../generate/geometry.ts";
import { cameraUniform } from "./camera.ts";
import type { Shot } from "./shot.ts";

export interface Pick {
  /** Among the recipe's. */
  object: number;
  /** Of the shape, or of the whole of a system that can be walked implicitly. */
  bounds: Box;
  /** Of the point on it, as the camera's focus counts depth. */
  depth: number;
}

/** @param place From -1 to 1 across the picture, and up it. */
export async function pickAt(
  device: Device,
  { recipe, scene }: Shot,
  size: Size,
  place: [number, number],
): Promise<Pick | undefined> {
  const { HAS_PLACED, HAS_SYSTEMS } = scene.features;
  const picked = device.plane({ width: 1, height: 1 }, Picked.bytes);
  try {
    await device.run(pickKernel, {
      size: picked,
      overrides: { HAS_SPHERES: true, HAS_OTHER_SHAPES: true, HAS_PLACED, HAS_SYSTEMS, HAS_OPTICS: true },
      bind: {
        camera: cameraUniform(recipe.camera, scene.extent, size),
        ...scene.buffers,
        systems: scene.systems,
        pointer: { place },
        picked,
      },
    });
    const { min, max, depth, leaf } = unpack(Picked, await picked.read())[0]!;
    if (!leaf) return undefined;
    const { object, hull } = scene.objectAt(leaf);
    return { object, bounds: hull ?? ({ min, max } as Box), depth };
  } finally {
    picked.destroy();
  }
}
