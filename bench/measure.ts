import type { Device, Size } from "../src/compute/device.ts";
import { Film } from "../src/render/film.ts";
import type { Shot, Tracer } from "../src/render/tracer.ts";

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

/** Traces until there are enough samples or the time is up, after a warm-up that is not counted. */
export async function timedRender(
  device: Device,
  tracer: Tracer,
  shot: Shot,
  size: Size,
  limit: { samples?: number; seconds?: number },
) {
  const { samples = Infinity, seconds = Infinity } = limit;
  const film = new Film(device, size);
  await tracer.advance(shot, film, 1, 0.05);
  for (const warm = performance.now(); performance.now() - warm < 300;)
    await tracer.advance(shot, film, Infinity, 0.05);
  film.clear();
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  while (film.round || (film.samples < samples && elapsed() < seconds)) await tracer.advance(shot, film, samples, 0.25);
  const result = { seconds: elapsed(), samples: film.samples, ...(await film.read()) };
  film.destroy();
  return result;
}
