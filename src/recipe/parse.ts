import type * as z from "zod";
import { formatPath, isContainer, valueAt } from "./edit.ts";
import { messageOf, Refusal } from "./refusal.ts";
import { type Recipe, recipeSchema, type SceneObject, VERSION } from "./schema/recipe.ts";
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
  objects.forEach((object, index) => {
    const unknown = materialNamesIn(object).find(({ name }) => !Object.hasOwn(materials, name));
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
