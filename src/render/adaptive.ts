/** Sampling toward a noise target. It decides at fixed sample counts on a fixed grid, so timing never shows. */
import judgeKernel from "../../shaders/kernels/judge.wgsl";
import settleKernel from "../../shaders/kernels/settle.wgsl";
import { TILE_SIDE } from "../../shaders/transport/tiles.wgsl";
import type { Device } from "../compute/device.ts";
import type { Film } from "./film.ts";

const FIRST_VERDICT = 16;

/** 16, 24, 32, 48, 64, 96 and so on. */
export function nextVerdict(samples: number): number {
  if (samples < FIRST_VERDICT) return FIRST_VERDICT;
  const power = 2 ** Math.floor(Math.log2(samples));
  return samples < 1.5 * power ? 1.5 * power : 2 * power;
}

/** Stops the tiles that are clean enough, and notes how many more samples the others are likely to need. */
export async function settleFilm(device: Device, film: Film, target: number): Promise<void> {
  const { width, height } = film.pixels;
  const plane = device.plane({ width: Math.ceil(width / TILE_SIDE), height: Math.ceil(height / TILE_SIDE) }, 4);
  await device.run(judgeKernel, {
    size: plane,
    reach: TILE_SIDE,
    bind: { source: { size: [width, height] }, film: film.pixels, noise: plane },
  });
  const tiles = new Float32Array(await plane.read());
  const noise = plane.freeze();
  await device.run(settleKernel, { size: film.pixels, bind: { goal: { noise: target }, noise, film: film.pixels } });
  noise.destroy();
  const needs = Array.from(
    tiles.filter((level) => level > Math.fround(target)),
    (level) => nextVerdict(film.samples * (level / target) ** 2),
  );
  film.outlook = { tiles: tiles.length, needs };
}
