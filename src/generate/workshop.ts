import type { Geometry } from "./geometry.ts";
import type { MaterialTable } from "./materials.ts";

/** What all the objects of one scene are generated into. */
export interface Workshop {
  geometry: Geometry;
  materials: MaterialTable;
  /** The nodes that have no parent yet: single shapes, and the tree of each split box. */
  roots: number[];
  cellsVisited: number;
}
