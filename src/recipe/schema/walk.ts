/** Finds one's way round the schema. */
import * as z from "zod";
import { recipeSchema } from "./recipe.ts";
import { type Setting, settings } from "./setting.ts";

export type Path = readonly (string | number)[];

/** A schema without its default or its being optional. */
export function coreOf(schema: z.ZodType): z.ZodType {
  const isWrapper =
    schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional;
  return isWrapper ? coreOf(schema.unwrap() as z.ZodType) : schema;
}

export function childOf(schema: z.ZodType, key: string | number): z.ZodType | undefined {
  const core = coreOf(schema);
  if (core instanceof z.ZodArray) return core.element as z.ZodType;
  if (core instanceof z.ZodRecord) return core.valueType as z.ZodType;
  return core instanceof z.ZodObject && Object.hasOwn(core.shape, key) ? (core.shape[key] as z.ZodType) : undefined;
}

export function schemaAt(path: Path): z.ZodType | undefined {
  return path.reduce<z.ZodType | undefined>((schema, key) => schema && childOf(schema, key), recipeSchema);
}

export function settingAt(path: Path): Setting | undefined {
  const schema = schemaAt(path);
  return schema && settings.get(schema);
}

/** The keys of the group at a path, in the order of their declaration. */
export function keysAt(path: Path): string[] {
  const schema = schemaAt(path);
  const core = schema && coreOf(schema);
  return core instanceof z.ZodObject ? Object.keys(core.shape) : [];
}
