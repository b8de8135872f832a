import * as z from "zod";
import { isContainer, isEqual } from "./edit.ts";
import { type Recipe, type RecipeInput, recipeSchema } from "./schema/recipe.ts";
import { childOf, coreOf } from "./schema/walk.ts";

/** A recipe without the settings that are at their defaults. It always states its version. */
export function condense(recipe: Recipe): RecipeInput {
  return { version: recipe.version, ...(differences(recipeSchema, recipe) as RecipeInput) };
}

const defaults = new Map<z.ZodType, unknown>();

function defaultOf(schema: z.ZodType): unknown {
  if (!defaults.has(schema)) defaults.set(schema, schema.safeParse(undefined).data);
  return defaults.get(schema);
}

function differences(schema: z.ZodType | undefined, value: unknown): unknown {
  if (!schema || !isContainer(value)) return value;
  if (Array.isArray(value)) return value.map((item, index) => differences(childOf(schema, index), item));
  const hasDefaults = coreOf(schema) instanceof z.ZodObject;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const childSchema = childOf(schema, key)!;
    return hasDefaults && isEqual(child, defaultOf(childSchema)) ? [] : [[key, differences(childSchema, child)]];
  });
  return Object.fromEntries(entries);
}
