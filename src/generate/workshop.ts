import type { Affine } from "../recipe/affine.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { Geometry } from "./geometry.ts";
import type { ImplicitJob } from "./ifs/job.ts";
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
  /** The many small shapes of expanded systems, which have no parent either. */
  loose: number[];
  /** For each placed leaf, from its own space to the scene. */
  placements: Map<number, Affine>;
  /** The systems that are walked implicitly, by their leaves. */
  systems: Map<number, ImplicitJob>;
  /** If set, every system is expanded, and the depth that each reaches is added to the list. */
  expansion?: { mostLeaves: number; depths: number[] };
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
  loose: [],
  placements: new Map(),
  systems: new Map(),
  objectStarts: [],
  floors: new Set(),
  cellsVisited: 0,
});
