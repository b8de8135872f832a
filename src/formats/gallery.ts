/** A gallery file is `{ "kerfGallery": 1, "recipes": [...] }`. Each recipe has its own version. */
import { valueAt } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { blaming, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";

const VERSION = 1;

export const isGallery = (json: unknown) => valueAt(json, ["kerfGallery"]) !== undefined;

/** Takes recipes as text, so that one which this Kerf cannot open is still saved whole. */
export const galleryText = (recipes: string[]) =>
  `{"kerfGallery": ${VERSION}, "recipes": [\n${recipes.join(",\n")}]}\n`;

export function parseGallery(json: unknown): Recipe[] {
  const recipes = valueAt(json, ["recipes"]);
  if (valueAt(json, ["kerfGallery"]) !== VERSION)
    throw new Refusal("This gallery was made by a newer Kerf. Update Kerf to open it.");
  if (!Array.isArray(recipes)) throw new Refusal("This gallery has no list of recipes.");
  return recipes.map((recipe, index) => blaming(`Recipe ${index + 1} of the gallery`, () => parseRecipe(recipe)));
}
