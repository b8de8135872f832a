import type * as z from "zod";
import { formatPath, isContainer, valueAt } from "./edit.ts";
import { parseJson } from "./json.ts";
import { MAX_MATERIALS, MAX_SHAPES } from "./limits.ts";
import { formatCount, Refusal } from "./refusal.ts";
import { object } from "./schema/object.ts";
import { type Recipe, recipeSchema, type SceneObject, VERSION } from "./schema/recipe.ts";
import { keysAt, type Path, schemaAt, settingAt } from "./schema/walk.ts";
import { suggest } from "./suggest.ts";

export function checkVersion(version: unknown): void {
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal(
      `version is ${version}: this recipe was made by a newer Kerf. This one reads up to version ${VERSION}, so update Kerf to open it.`,
    );
  }
}

/** Checks a recipe and fills in its defaults. A refusal names the key, the value and what would be right. */
export function parseRecipe(given: unknown): Recipe {
  const input = withoutSchemaKey(given);
  checkVersion(valueAt(input, ["version"]));
  if (Object.keys(valueAt(input, ["materials"]) ?? {}).length > MAX_MATERIALS)
    throw new Refusal(`materials has more than the limit of ${formatCount(MAX_MATERIALS)}.`);
  // Objects are checked one by one, since the schema would go on to gather the faults of millions.
  const objects = valueAt(input, ["objects"]);
  const isListed = Array.isArray(objects) && objects.length <= MAX_SHAPES;
  const recipe = checked(recipeSchema, isListed ? { ...(input as object), objects: [] } : input, [], input);
  if (isListed) recipe.objects = objects.map((each, index) => checked(object, each, ["objects", index], input));
  checkMaterialNames(recipe);
  return recipe;
}

/** `$schema` tells an editor where the JSON Schema is. It is no part of the recipe, and is never fetched. */
const withoutSchemaKey = (input: unknown) =>
  valueAt(input, ["$schema"]) === undefined
    ? input
    : Object.fromEntries(Object.entries(input as object).filter(([key]) => key !== "$schema"));

/** @param path Of the value, within the whole input. */
function checked<Value>(schema: z.ZodType<Value>, value: unknown, path: Path, input: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  // A misspelt key leaves a default in its place, which can set off other checks. The key is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!;
  throw new Refusal(explain({ ...issue, path: [...path, ...issue.path] }, input));
}

export function parseRecipeText(text: string): Recipe {
  return parseRecipe(parseJson(text));
}

function explain(issue: z.core.$ZodIssue, input: unknown): string {
  let path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0]!;
    const candidates = keysAt(path).map((name) => ({ name, aliases: settingAt([...path, name])?.label.split(" ") }));
    return `${formatPath([...path, key.slice(0, 100)])} is not a setting. ${suggest(key, candidates)}`;
  }
  // A fault in one component of a vector or a colour is reported for the whole.
  while (!schemaAt(path)) path = path.slice(0, -1);
  const expects =
    (issue.code === "custom" && (issue.params?.expects as string)) || (settingAt(path)?.expects ?? "an object");
  return `${formatPath(path)} is ${show(valueAt(input, path))}, but must be ${expects}.`;
}

/** A value in a few words. It may be huge or deeply nested. */
function show(value: unknown, depth = 0): string {
  if (value === undefined) return "left at its default";
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (!isContainer(value)) return typeof value === "number" ? String(value) : JSON.stringify(value);
  if (!Array.isArray(value))
    return depth
      ? "{…}"
      : `{${Object.keys(value)
          .slice(0, 4)
          .map((key) => `${show(key)}: …`)
          .join(", ")}}`;
  return depth || value.length > 8 ? `a list of ${value.length}` : `[${value.map((item) => show(item, 1)).join(", ")}]`;
}

/** Each name of a material that an object uses, and where in the object it stands. */
export function materialNamesIn({ material, split, ifs }: SceneObject): { name: string; path: Path }[] {
  const uses: { name: string; path: Path }[] = [];
  const note = (name: string | undefined, ...path: Path) => name !== undefined && uses.push({ name, path });
  note(material, "material");
  split?.paint.forEach((coat, at) => note(coat.material, "split", "paint", at, "material"));
  split?.edits.forEach((edit, at) => note(edit.material, "split", "edits", at, "material"));
  ifs?.paint.materials.forEach((name, at) => note(name, "ifs", "paint", "materials", at));
  note(ifs?.volumes.material, "ifs", "volumes", "material");
  return uses;
}

function checkMaterialNames({ materials, objects }: Recipe): void {
  objects.forEach((each, index) => {
    const unknown = materialNamesIn(each).find(({ name }) => !Object.hasOwn(materials, name));
    if (!unknown) return;
    const hint = suggest(
      unknown.name,
      Object.keys(materials).map((name) => ({ name })),
    );
    throw new Refusal(
      `${formatPath(["objects", index, ...unknown.path])} is ${show(unknown.name)}, but must name one of the recipe's materials. ${hint}`,
    );
  });
}
