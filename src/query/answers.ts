import { Answer } from "../../shaders/queries/answer.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import type { Vec3 } from "../recipe/color.ts";

const { stride: STRIDE, point: POINT, distance: DISTANCE, leaf: LEAF, nodesEntered: ENTERED } = wordsOf(Answer);

/** A place on the surface of an item. */
export interface Found<Item> {
  index: number;
  item: Item;
  point: Vec3;
  distance: number;
}

/** What a ray met. If it met nothing, there is only the count. */
export type RayResult<Item> = { nodesEntered: number } & (Found<Item> | { [Key in keyof Found<Item>]?: undefined });

/** The answers to a batch, in the order of its questions. */
export interface Answers {
  /** Of the item that was found, or -1. */
  indices: Int32Array;
  /** Infinity where nothing was found. */
  distances: Float32Array;
  /** X, Y and Z for each; they mean nothing where nothing was found. */
  points: Float32Array;
  nodesEntered: Uint32Array;
}

export const emptyAnswers = (count: number): Answers => ({
  indices: new Int32Array(count),
  distances: new Float32Array(count),
  points: new Float32Array(3 * count),
  nodesEntered: new Uint32Array(count),
});

/** Copies a kernel's answers in, from `first` on. @param indexOf For each leaf, its item. */
export function unpackAnswers(
  bytes: ArrayBuffer,
  count: number,
  indexOf: Int32Array,
  into: Answers,
  first: number,
): void {
  const { indices, distances, points, nodesEntered } = into;
  const [floats, words] = [new Float32Array(bytes), new Int32Array(bytes)];
  // Hits and misses come at random, so the sign of the index looks this up, with no branch.
  const extra = Float32Array.of(0, Infinity);
  for (let at = 0, to = first; to < first + count; at += STRIDE, to++) {
    const index = (indices[to] = indexOf[words[at + LEAF]!]!);
    distances[to] = floats[at + DISTANCE]! + extra[index >>> 31]!;
    points[3 * to] = floats[at + POINT]!;
    points[3 * to + 1] = floats[at + POINT + 1]!;
    points[3 * to + 2] = floats[at + POINT + 2]!;
    nodesEntered[to] = words[at + ENTERED]!;
  }
}
