import type { Affine } from "../recipe/affine.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { type Box, Geometry } from "./geometry.ts";
import type { ImplicitJob } from "./ifs/job.ts";
import { MaterialTable } from "./materials.ts";
import { type Streams, streamsOf } from "./random.ts";

/** The part of a recipe that decides the shapes and their materials. */
export type SceneRecipe = Pick<Recipe, "seed" | "seeds" | "materials" | "objects">;

/** More systems than this share their allowances, so that together they stay quick and within the limit on shapes. */
const FULL_SYSTEMS = 3;

/** What becomes of a system that the implicit walk can draw. */
export interface Expansion {
  /** It is expanded if that leaves the scene with no more loose shapes than this. */
  mostLeaves: number;
  /** Whether it never is walked, but is expanded to its deepest level of at most `mostLeaves`. */
  cutsShort?: boolean;
}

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
  /**
   * The box of each system that can be walked, by its object's place in `objectStarts`.
   * It stands for the system, expanded or not, so that the choice never shows.
   */
  hulls: Map<number, Box>;
  expansion: Expansion;
  /** How much of its usual allowance of shapes each system has. */
  share: number;
  /** How deep each expanded system goes. */
  depths: number[];
  /** Where each object's nodes start in the geometry, in rising order. */
  objectStarts: number[];
  /** Those of the roots that are floors. */
  floors: Set<number>;
  cellsVisited: number;
}

export const workshopFor = (recipe: SceneRecipe, expansion: Expansion = { mostLeaves: 0 }): Workshop => ({
  geometry: new Geometry(),
  materials: new MaterialTable(recipe.materials),
  streams: streamsOf(recipe),
  roots: [],
  loose: [],
  placements: new Map(),
  systems: new Map(),
  hulls: new Map(),
  expansion,
  share: Math.min(FULL_SYSTEMS / recipe.objects.filter(({ ifs }) => ifs).length, 1),
  depths: [],
  objectStarts: [],
  floors: new Set(),
  cellsVisited: 0,
});
