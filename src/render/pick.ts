import pickKernel from "../../shaders/kernels/pick.wgsl";
import type { Device, Size } from "../compute/device.ts";
import type { Vec3 } from "../recipe/color.ts";
import { cameraUniform } from "./camera.ts";
import type { Shot } from "./shot.ts";

export interface Picked {
  /** Of the shape. */
  center: Vec3;
  /** Of the point on it, as the camera's focus counts depth. */
  depth: number;
}

/** @param place From -1 to 1 across the picture, and up it. */
export async function pickAt(
  device: Device,
  { recipe, scene }: Shot,
  size: Size,
  place: [number, number],
): Promise<Picked | undefined> {
  const picked = device.plane({ width: 1, height: 1 }, 16);
  try {
    await device.run(pickKernel, {
      size: picked,
      overrides: { HAS_SPHERES: true, HAS_OTHER_SHAPES: true, HAS_OPTICS: true },
      bind: {
        camera: cameraUniform(recipe.camera, scene.extent, size),
        nodes: scene.buffers.nodes,
        pointer: { place },
        picked,
      },
    });
    const [x = 0, y = 0, z = 0, depth] = new Float32Array(await picked.read());
    return depth ? { center: [x, y, z], depth } : undefined;
  } finally {
    picked.destroy();
  }
}
