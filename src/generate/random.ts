/**
 * A cell's random numbers are a hash of a stream's seed and the cell's key, which is a hash of its path from the root.
 * There is no running sequence, so a change in one place never reshuffles another.
 */
import { hashText, mix } from "../recipe/hash.ts";
import type { Recipe, Stream } from "../recipe/schema/recipe.ts";

/** What a number is drawn for. Stored scenes depend on these values. */
export const Draw = {
  stop: 100,
  axis: 101,
  slices: 102,
  twins: 103,
  shape: 104,
  branchHeight: 105,
  cellHeight: 106,
  fill: 110,
  branchFill: 111,
  branchColor: 120,
  cellColor: 121,
  radius: 130,
  /** Each of these is the first of several: one for each cut, coat or outline, and as many as a point takes. */
  cut: 200,
  coat: 300,
  outline: 400,
  point: 1000,
} as const;

export type Streams = Record<Stream, number>;

/** Systems differ in how they store an accent, and the same word must be the same seed. */
const hashSeed = (seed: string) => hashText(seed.normalize());

export const streamsOf = ({ seed, seeds }: Pick<Recipe, "seed" | "seeds">): Streams => ({
  form: mix(hashSeed(seeds.form ?? seed), 0),
  fill: mix(hashSeed(seeds.fill ?? seed), 1),
  color: mix(hashSeed(seeds.color ?? seed), 2),
  layout: mix(hashSeed(seeds.layout ?? seed), 3),
});

/** From 0 up to, but not including, 1. */
export const random = (stream: number, key: number, draw: number) => (mix(stream ^ key, draw) >>> 0) / 4294967296;

export const pick = <Item>(items: readonly Item[], drawn: number) => items[Math.floor(drawn * items.length)]!;
