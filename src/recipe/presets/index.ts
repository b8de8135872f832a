import type { RecipeInput } from "../schema/recipe.ts";
import { classic } from "./classic.ts";
import { quarry } from "./quarry.ts";

/** Presets may change in any release, so nothing stored ever names one. */
export const presets: Record<string, RecipeInput> = { Quarry: quarry, Classic: classic };

export const openingPreset = quarry;
