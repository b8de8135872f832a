import type { Recipe } from "./schema/recipe.ts";

/**
 * A new main seed, which re-rolls whatever is not locked.
 * Edits name branches of the old form, so they go with it.
 */
export function shuffled(recipe: Recipe, random: () => number): Recipe {
  const keepsForm = recipe.seeds.form !== undefined;
  const objects = recipe.objects.map((object) =>
    object.split && !keepsForm ? { ...object, split: { ...object.split, edits: [] } } : object,
  );
  return { ...recipe, objects, seed: String(Math.floor(1e6 * random())) };
}
