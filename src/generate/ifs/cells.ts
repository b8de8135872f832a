/** Goes through a system's cells on the host, as `ifs/cell.wgsl` does for a ray. */
import { KEY_STEP } from "../../../shaders/ifs/system.wgsl";
import { type Affine, compose, IDENTITY } from "../../recipe/affine.ts";
import { scramble } from "../../recipe/hash.ts";
import type { Implicit } from "./implicit.ts";
import type { System } from "./system.ts";

export interface Cell {
  /** From its own space to the system's. */
  transform: Affine;
  parent?: Cell;
  /** Of the system's map that made it. */
  map: number;
  key: number;
  depth: number;
  shrinkage: number;
}

/** Something that happens to some cells, by their keys. */
export interface Lottery {
  seed: number;
  /** It happens to a cell whose hash is below this. */
  below: number;
}

export const lotteryOf = (seed: number, chance: number): Lottery => ({
  seed: seed >>> 0,
  below: Math.min(Math.floor(chance * 4294967296), 4294967295),
});

export const wins = (key: number, { seed, below }: Lottery) => scramble(key ^ seed) >>> 0 < below;

export const ROOT_CELL: Cell = { transform: IDENTITY, map: 0, key: 0, depth: 0, shrinkage: 0 };

export const childOf = (parent: Cell, map: number, { maps }: System, implicit?: Implicit): Cell => ({
  transform: compose(parent.transform, maps[map]!.map),
  parent,
  map,
  key: Math.imul(parent.key + map + 1, KEY_STEP),
  depth: parent.depth + 1,
  shrinkage: parent.shrinkage + (implicit?.shrinkages[map] ?? 0),
});

export const childrenOf = (parent: Cell, system: System, implicit?: Implicit): Cell[] =>
  system.maps.map((_, map) => childOf(parent, map, system, implicit));

/** Half its longest side, which is its size as a share of the whole. A relief's thickness does not count. */
export function sizeOf({ transform: m }: Cell, { half: [x, y, z], isRelief }: System): number {
  const squared = (at: number, side: number) =>
    side * side * (m[at]! * m[at]! + m[at + 1]! * m[at + 1]! + m[at + 2]! * m[at + 2]!);
  return Math.sqrt(Math.max(squared(0, x), squared(4, y), isRelief ? 0 : squared(8, z)));
}
