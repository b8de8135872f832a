import type { Recipe } from "../recipe/schema/recipe.ts";
import { Geometry } from "./geometry.ts";
import { MaterialTable } from "./materials.ts";
import { type Streams, streamsOf } from "./random.ts";

/** The part of a recipe that decides the shapes and their materials. */
export type SceneRecipe = Pick<Recipe, "seed" | "seeds" | "materials" | "objects">;

/** What all the objects of one scene are generated into. */
export interface Workshop {
  geometry: Geometry;
  materials: MaterialTable;
  streams: Streams;
  /** The nodes that have no parent yet: single shapes, and the tree of each split box. */
  roots: number[];
  /** Where each object's nodes start in the geometry, in rising order. */
  objectStarts: number[];
  /** Those of the roots that are floors. */
  floors: Set<number>;
  cellsVisited: number;
}

export const workshopFor = (recipe: SceneRecipe): Workshop => ({
  geometry: new Geometry(),
  materials: new MaterialTable(recipe.materials),
  streams: streamsOf(recipe),
  roots: [],
  objectStarts: [],
  floors: new Set(),
  cellsVisited: 0,
});
