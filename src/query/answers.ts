import type { Vec3 } from "../recipe/color.ts";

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
  /** X, Y and Z for each. */
  points: Float32Array;
  nodesEntered: Uint32Array;
}
