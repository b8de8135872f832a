import bloomKernel from "../../../shaders/kernels/bloom.wgsl";
import type { Plane } from "../../compute/device.ts";
import { COLOR_BYTES, type Darkroom, withRows } from "./darkroom.ts";
import { resize } from "./resize.ts";

/** Fixed, so that the glow is the same at any size of picture. */
const LEVEL_ROWS = [160, 80, 40, 20, 10];

/** The glow of a whole picture: blurs of doubling widths, each weaker than the last by `size`. */
export async function glowOf(room: Darkroom, colors: Plane, size: number): Promise<Plane> {
  const levels: Plane[] = [];
  for (const rows of LEVEL_ROWS) levels.push(await resize(room, levels.at(-1) ?? colors, withRows(colors, rows)));
  let wider: Plane | undefined;
  for (const level of levels.reverse()) {
    const glow = room.plane(level, COLOR_BYTES);
    await room.run(bloomKernel, {
      size: level,
      reach: 1,
      bind: { ...room.layer(wider), spread: { wider: wider ? size : 0 }, level, glow },
    });
    wider = glow;
  }
  return wider!;
}
