import * as z from "zod";
import { isEqual } from "./edit.ts";
import { type Recipe, type RecipeInput, recipeSchema } from "./schema/recipe.ts";
import { coreOf } from "./schema/walk.ts";

type Condenser = (value: unknown) => unknown;

/** The schema is read once, since asking it about each of a million objects is slow. */
function condenserFor(schema: z.ZodType): Condenser {
  const core = coreOf(schema);
  if (core instanceof z.ZodArray) {
    const item = condenserFor(core.element as z.ZodType);
    return (list) => (list as unknown[]).map(item);
  }
  if (core instanceof z.ZodRecord) {
    const entry = condenserFor(core.valueType as z.ZodType);
    return (record) =>
      Object.fromEntries(Object.entries(record as object).map(([name, value]) => [name, entry(value)]));
  }
  if (!(core instanceof z.ZodObject)) return (value) => value;
  const members = Object.entries(core.shape as Record<string, z.ZodType>).map(([key, member]) => ({
    key,
    initial: member.safeParse(undefined).data,
    condenser: condenserFor(member),
  }));
  return (group) => {
    const kept: Record<string, unknown> = {};
    for (const { key, initial, condenser } of members) {
      const value = (group as Record<string, unknown>)[key];
      if (value !== undefined && !isEqual(value, initial)) kept[key] = condenser(value);
    }
    return kept;
  };
}

const condenseAll = condenserFor(recipeSchema);

/** A recipe without the settings that are at their defaults. It always states its version. */
export const condense = (recipe: Recipe): RecipeInput => ({
  version: recipe.version,
  ...(condenseAll(recipe) as RecipeInput),
});
