import { BOX, FAMILY_BITS, PLACED_BOX, SPHERE } from "../../shaders/shapes/kinds.wgsl";
import type { Vec3 } from "../recipe/color.ts";
import { HOW_TO_EASE, MAX_SHAPES } from "../recipe/limits.ts";
import { halfArea } from "../recipe/numbers.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";

/** Stands where there is no node. */
export const NONE = -1;

/** Memory that is never touched costs nothing, so large steps save copying. The fifth size holds the most shapes. */
const FIRST_CAPACITY = 2048;
const GROWTH = 8;

const AXIS_MASK = 3;
const IS_SHAPE = 4;
const IS_PARTITION = 8;
const IS_DISSOLVED = 16;

export type Point = ArrayLike<number>;

export interface Box {
  min: Vec3;
  max: Vec3;
}

/** It also stands for the extent of a scene that has none. */
export const UNIT_BOX: Box = { min: [-1, -1, -1], max: [1, 1, 1] };

export const centerOf = ({ min, max }: Box) => min.map((low, axis) => (low + max[axis]!) / 2) as Vec3;
export const halfOf = ({ min, max }: Box) => min.map((low, axis) => (max[axis]! - low) / 2) as Vec3;

export const familyOf = (kind: number) => kind & ((1 << FAMILY_BITS) - 1);
export const variantOf = (kind: number) => kind >> FAMILY_BITS;

/**
 * Shapes, and binary trees over them, in flat arrays. A node is an index: a shape, or a pair of nodes.
 * Every shape is described by its kind and its bounds. A pair's nodes are always older than it is.
 *
 * A pair that is dissolved only orders its two nodes, which count as children of the nearest pair above that is not.
 * So a node can have any number of children.
 */
export class Geometry {
  /** For each node, the low corner and then the high corner. */
  bounds = new Float32Array(6 * FIRST_CAPACITY);
  nodeCount = 0;
  shapeCount = 0;
  #familyBits = 0;
  /** For a pair, its low and high node. For a shape, its kind and its material. */
  #contents = new Int32Array(2 * FIRST_CAPACITY);
  #flags = new Uint8Array(FIRST_CAPACITY);

  addShape(kind: number, min: Point, max: Point, material: number): number {
    if (++this.shapeCount > MAX_SHAPES) {
      throw new Refusal(
        `The scene has more than ${formatCount(MAX_SHAPES)} shapes, which is the limit. ${HOW_TO_EASE}`,
      );
    }
    this.#familyBits |= 1 << familyOf(kind);
    const node = this.#add(kind, material, IS_SHAPE | IS_PARTITION);
    this.setBounds(node, min, max);
    return node;
  }

  setBounds(shape: number, min: Point, max: Point): void {
    for (let axis = 0; axis < 3; axis++) {
      this.bounds[6 * shape + axis] = min[axis]!;
      this.bounds[6 * shape + 3 + axis] = max[axis]!;
    }
  }

  addBox(min: Point, max: Point, material: number): number {
    return this.addShape(BOX, min, max, material);
  }

  addSphere(center: Vec3, radius: number, material: number): number {
    return this.addShape(
      SPHERE,
      center.map((value) => value - radius),
      center.map((value) => value + radius),
      material,
    );
  }

  /** Pairs two nodes, of which `low` comes first along `axis`. Either may be `NONE`. */
  join(low: number, high: number, axis: number): number {
    if (low === NONE || high === NONE) return low === NONE ? high : low;
    const node = this.#add(low, high, axis);
    this.refit(node);
    return node;
  }

  /** Works out a pair's bounds from its two nodes, and whether it is a partition. */
  refit(pair: number): void {
    const { bounds } = this;
    const low = this.low(pair);
    const high = this.high(pair);
    const axis = this.axis(pair);
    const isPartition = this.isPartition(low) && this.isPartition(high) && this.max(low, axis) <= this.min(high, axis);
    this.#flags[pair] = axis | (isPartition ? IS_PARTITION : 0);
    // Which of the two reaches further is a toss-up, so it is chosen by arithmetic and not by a branch.
    const apart = 6 * (high - low);
    for (let i = 0, at = 6 * low; i < 3; i++, at++) {
      bounds[6 * pair + i] = bounds[at + apart * +(bounds[at + apart]! < bounds[at]!)]!;
      bounds[6 * pair + 3 + i] = bounds[at + 3 + apart * +(bounds[at + 3 + apart]! > bounds[at + 3]!)]!;
    }
  }

  dissolve(pair: number): void {
    this.#flags[pair]! |= IS_DISSOLVED;
  }

  /** A copy that trees can be built in without changing this one. */
  clone(): Geometry {
    const copy = new Geometry();
    [copy.nodeCount, copy.shapeCount, copy.#familyBits] = [this.nodeCount, this.shapeCount, this.#familyBits];
    [copy.bounds, copy.#contents, copy.#flags] = [this.bounds.slice(), this.#contents.slice(), this.#flags.slice()];
    return copy;
  }

  /** Whether any shape is of a family, whatever its variant. */
  has(family: number): boolean {
    return (this.#familyBits & (1 << family)) !== 0;
  }

  isShape(node: number): boolean {
    return (this.#flags[node]! & IS_SHAPE) !== 0;
  }

  /** Whether a shape lies anyhow in its bounds, as its placement says. */
  isPlaced(shape: number): boolean {
    return familyOf(this.kind(shape)) >= PLACED_BOX;
  }

  /** Whether a plane parts the two nodes of every pair from here down. It is measured, never assumed. */
  isPartition(node: number): boolean {
    return (this.#flags[node]! & IS_PARTITION) !== 0;
  }

  isDissolved(node: number): boolean {
    return (this.#flags[node]! & IS_DISSOLVED) !== 0;
  }

  /** Calls `visit` on each child of a pair. */
  eachChild(pair: number, visit: (child: number) => void): void {
    for (const node of [this.low(pair), this.high(pair)]) {
      if (this.isDissolved(node)) this.eachChild(node, visit);
      else visit(node);
    }
  }

  axis(pair: number): number {
    return this.#flags[pair]! & AXIS_MASK;
  }

  low(pair: number): number {
    return this.#contents[2 * pair]!;
  }

  high(pair: number): number {
    return this.#contents[2 * pair + 1]!;
  }

  kind(shape: number): number {
    return this.#contents[2 * shape]!;
  }

  material(shape: number): number {
    return this.#contents[2 * shape + 1]!;
  }

  min(node: number, axis: number): number {
    return this.bounds[6 * node + axis]!;
  }

  max(node: number, axis: number): number {
    return this.bounds[6 * node + 3 + axis]!;
  }

  corners(node: number): Box {
    const corner = (start: number) => [this.bounds[start], this.bounds[start + 1], this.bounds[start + 2]] as Vec3;
    return { min: corner(6 * node), max: corner(6 * node + 3) };
  }

  /** Half the surface area of a node's bounds. */
  area(node: number): number {
    const x = this.max(node, 0) - this.min(node, 0);
    const y = this.max(node, 1) - this.min(node, 1);
    const z = this.max(node, 2) - this.min(node, 2);
    return halfArea(x, y, z);
  }

  /** The shapes among a range of nodes. */
  shapes(start = 0, end = this.nodeCount): Int32Array {
    const shapes = new Int32Array(Math.min(end - start, this.shapeCount));
    let count = 0;
    for (let node = start; node < end; node++) if (this.isShape(node)) shapes[count++] = node;
    return shapes.subarray(0, count);
  }

  #grow(): void {
    this.bounds = enlarged(this.bounds);
    this.#contents = enlarged(this.#contents);
    this.#flags = enlarged(this.#flags);
  }

  #add(first: number, second: number, flags: number): number {
    if (this.nodeCount === this.#flags.length) this.#grow();
    const node = this.nodeCount++;
    this.#contents[2 * node] = first;
    this.#contents[2 * node + 1] = second;
    this.#flags[node] = flags;
    return node;
  }
}

function enlarged<Items extends Float32Array | Int32Array | Uint8Array>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(GROWTH * items.length);
  larger.set(items);
  return larger;
}
