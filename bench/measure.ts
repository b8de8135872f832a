import type { Device, Size } from "../src/compute/device.ts";
import { rgbOf, countsOf } from "../src/render/film-data.ts";
import { Film } from "../src/render/film.ts";
import type { Shot } from "../src/render/shot.ts";
import type { Tracer } from "../src/render/tracer.ts";

/** One line of the report. */
export interface Figure {
  name: string;
  unit: string;
  /** One for each round. */
  values: number[];
}

export interface Settings {
  rounds: number;
  /** For each timed render. */
  seconds: number;
  /** The names of those to race on; all if left out. */
  scenes?: string[];
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Runs the rounds, and gathers their figures, which are keyed "name|unit". */
export async function inRounds(
  rounds: number,
  round: (index: number) => Promise<Record<string, number>>,
): Promise<Figure[]> {
  const values = new Map<string, number[]>();
  for (let index = 0; index < rounds; index++) {
    for (const [key, value] of Object.entries(await round(index))) values.set(key, [...(values.get(key) ?? []), value]);
  }
  return [...values].map(([key, list]) => ({ name: key.split("|")[0]!, unit: key.split("|")[1]!, values: list }));
}

/** The sampler starts an independent sequence at every multiple of this. */
const SEQUENCE_LENGTH = 65536;
let sequences = 0;

/** A film whose noise is independent of every other's. */
export const freshFilm = (device: Device, size: Size) =>
  new Film(device, size, undefined, SEQUENCE_LENGTH * ++sequences);

export async function traceTo(samples: number, tracer: Tracer, shot: Shot, film: Film): Promise<Film> {
  while (film.samples < samples) await tracer.advance(shot, film, samples, 0.25);
  return film;
}

/** The mean of (a - b)² / (truth² + 0.01). */
export function relativeMse(a: Float32Array, b: Float32Array, truth: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at]! - b[at]!) ** 2 / (truth[at]! ** 2 + 0.01);
  return sum / a.length;
}

export const meanOf = (values: Float32Array) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Traces until there are enough samples or the time is up, after a warm-up that is not counted. */
export async function timedRender(
  device: Device,
  tracer: Tracer,
  shot: Shot,
  size: Size,
  limit: { samples?: number; seconds?: number },
) {
  const { samples = Infinity, seconds = Infinity } = limit;
  const film = freshFilm(device, size);
  await tracer.advance(shot, film, 1, 0.05);
  for (const warm = performance.now(); performance.now() - warm < 300;)
    await tracer.advance(shot, film, Infinity, 0.05);
  film.clear();
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  while (film.round || (film.samples < samples && elapsed() < seconds)) await tracer.advance(shot, film, samples, 0.25);
  const [spent, pixels] = [elapsed(), await film.read()];
  const result = { seconds: spent, samples: film.samples, radiance: rgbOf(pixels), ...countsOf(pixels) };
  film.destroy();
  return result;
}
