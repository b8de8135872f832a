/** Kerf as a library. docs/library.md is its manual. */
import { platformWith } from "#platform";
import { type BackendChoice, openDevice as openOn } from "./compute/choose.ts";
import type { Device } from "./compute/device.ts";
import { MAX_THREADS } from "./recipe/limits.ts";
import { Refusal } from "./recipe/refusal.ts";

export type { Nodes } from "./bvh/nodes.ts";
export { DEFAULT_PLAN, type TreePlan } from "./bvh/plan.ts";
export type { Device } from "./compute/device.ts";
export { readRecipeFile } from "./formats/recipe-file.ts";
export type { Box } from "./generate/geometry.ts";
export { type RenderOptions, renderPixels, renderPng, renderRadiance } from "./jobs/in-memory.ts";
export type { Answers, Found, RayResult } from "./query/answers.ts";
export { HostQueries, type Primitive } from "./query/host-queries.ts";
export type { WgslPrimitive, WgslSearch } from "./query/own-kernels.ts";
export { Queries } from "./query/queries.ts";
export { type Search, search } from "./query/search.ts";
export { type Shape, Shapes } from "./query/shapes.ts";
export { type Tree, treeOfItems, treeOfShapes } from "./query/tree.ts";
export type { Vec3 } from "./recipe/color.ts";
export { decodeLink, encodeLink } from "./recipe/link.ts";
export { parseRecipe } from "./recipe/parse.ts";
export { presets } from "./recipe/presets/index.ts";
export { Refusal } from "./recipe/refusal.ts";
export type { Recipe, RecipeInput } from "./recipe/schema/recipe.ts";

export interface DeviceOptions {
  /** Left out, a hardware GPU if there is one, and otherwise the CPU. */
  backend?: BackendChoice;
  /** For the CPU. Left out, all cores. */
  threads?: number;
}

/** Something to run queries and renders on. Its threads last until you call its `destroy`. */
export async function openDevice({ backend, threads }: DeviceOptions = {}): Promise<Device> {
  if (backend !== undefined && backend !== "cpu" && backend !== "gpu")
    throw new Refusal(`backend is ${JSON.stringify(backend)}, but must be "cpu" or "gpu".`);
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS))
    throw new Refusal(`threads is ${threads}, but must be a whole number between 1 and ${MAX_THREADS}.`);
  return openOn(platformWith(threads), backend);
}
