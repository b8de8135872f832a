import type * as z from "zod";
import { formatPath, isContainer, valueAt } from "./edit.ts";
import { messageOf, Refusal } from "./refusal.ts";
import { type Recipe, recipeSchema, VERSION } from "./schema/recipe.ts";
import { keysAt, type Path, schemaAt, settingAt } from "./schema/walk.ts";
import { suggest } from "./suggest.ts";

/** Checks a recipe and fills in its defaults. A refusal names the key, the value and what would be right. */
export function parseRecipe(input: unknown): Recipe {
  const version = valueAt(input, ["version"]);
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal(
      `version is ${version}: this recipe was made by a newer Kerf. This one reads up to version ${VERSION}, so update Kerf to open it.`,
    );
  }
  const result = recipeSchema.safeParse(input);
  if (!result.success) {
    // A misspelt key leaves a default in its place, which can set off other checks. The key is the cause.
    const { issues } = result.error;
    throw new Refusal(explain(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!, input));
  }
  checkMaterialNames(result.data);
  return result.data;
}

export function parseRecipeText(text: string): Recipe {
  return parseRecipe(parseJson(text));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error).replace(
      / in JSON at position (\d+).*/s,
      (_, position: string) => ` on line ${text.slice(0, Number(position)).split("\n").length}`,
    );
    throw new Refusal(`This is not valid JSON: ${message.replace(/\s+/g, " ")}.`);
  }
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

function checkMaterialNames({ materials, objects }: Recipe): void {
  const check = (name: string | undefined, ...path: Path) => {
    if (name === undefined || Object.hasOwn(materials, name)) return;
    const hint = suggest(
      name,
      Object.keys(materials).map((each) => ({ name: each })),
    );
    throw new Refusal(
      `${formatPath([...path, "material"])} is ${show(name)}, but must name one of the recipe's materials. ${hint}`,
    );
  };
  objects.forEach((object, index) => {
    check(object.material, "objects", index);
    object.split?.paint.forEach((coat, layer) => check(coat.material, "objects", index, "split", "paint", layer));
    object.split?.edits.forEach((edit, at) => check(edit.material, "objects", index, "split", "edits", at));
  });
}
