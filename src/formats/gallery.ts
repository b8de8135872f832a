/** A gallery file is `{ "kerfGallery": 1, "recipes": [...] }`. Each recipe has its own version. */
import { valueAt } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { messageOf, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";

const VERSION = 1;

export const isGallery = (json: unknown) => valueAt(json, ["kerfGallery"]) !== undefined;

/** An entry that is no longer JSON is saved as a string, so that it does not spoil the file. */
function asJson(text: string): string {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return JSON.stringify(text);
  }
}

/** Takes recipes as text, so that one which this Kerf cannot open is still saved whole. */
export const galleryText = (recipes: string[]) =>
  `{"kerfGallery": ${VERSION}, "recipes": [\n${recipes.map(asJson).join(",\n")}]}\n`;

/** A recipe that cannot be read gives a line in `faults`, and does not keep out the others. */
export function parseGallery(json: unknown): { recipes: Recipe[]; faults: string[] } {
  const entries = valueAt(json, ["recipes"]);
  if (valueAt(json, ["kerfGallery"]) !== VERSION)
    throw new Refusal("This gallery was made by a newer Kerf. Update Kerf to open it.");
  if (!Array.isArray(entries)) throw new Refusal("This gallery has no list of recipes.");
  const faults: string[] = [];
  const recipes = entries.flatMap((entry, index) => {
    try {
      return parseRecipe(entry);
    } catch (error) {
      faults.push(`Recipe ${index + 1} was left out: ${messageOf(error)}`);
      return [];
    }
  });
  return { recipes, faults };
}
