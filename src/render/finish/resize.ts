import resizeKernel from "../../../shaders/kernels/resize.wgsl";
import type { Plane, Size } from "../../compute/device.ts";
import type { Film } from "../film.ts";
import { COLOR_BYTES, type Darkroom, pairOf } from "./darkroom.ts";

/** Given the film, it keeps nearness in the place of alpha. */
export async function resize(room: Darkroom, colors: Plane, size: Size, film?: Film): Promise<Plane> {
  const resized = room.plane(size, COLOR_BYTES);
  const bind = { source: { size: pairOf(colors) }, colors, film: film?.pixels ?? room.unused(), resized };
  await room.run(resizeKernel, { size, reach: 1, overrides: { KEEPS_NEARNESS: film !== undefined }, bind });
  return resized;
}
