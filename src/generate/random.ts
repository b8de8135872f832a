/**
 * A cell's random numbers are a hash of its key, and its key a hash of the seed and its path from the root.
 * There is no running sequence, so a change in one place never reshuffles another.
 */
import { mix } from "../recipe/hash.ts";

/** What a number is drawn for. Stored scenes depend on these values. */
export const Draw = {
  stop: 100,
  axis: 101,
  slices: 102,
  fill: 103,
  palette: 104,
  radius: 105,
  /** The first of one for each cut. */
  cut: 200,
  /** The first of one for each coat. */
  coat: 300,
  /** The first of as many as a point takes. */
  point: 1000,
} as const;

/** From 0 up to, but not including, 1. */
export const random = (key: number, draw: number) => (mix(key, draw) >>> 0) / 4294967296;
