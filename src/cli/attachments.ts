import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readAttachments } from "../formats/attachments.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Attachments } from "../render/shot.ts";
import { readInput, type SourceOptions } from "./source.ts";

/** A file that a recipe names is looked for beside the recipe, and then in the working folder. */
function locate(name: string, source: string | undefined, option: string): string {
  const path = [join(dirname(source ?? "."), name), name].find((each) => existsSync(each));
  if (!path)
    throw new Refusal(
      `The scene needs the file ${JSON.stringify(name)}. Put it beside the recipe, or give it with ${option}.`,
    );
  return path;
}

export function loadAttachments(
  recipe: Recipe,
  source: string | undefined,
  options: SourceOptions,
): Promise<Attachments> {
  return readAttachments(recipe, (name, kind, read) =>
    readInput(options[kind] ?? locate(name, source, `--${kind}`), read),
  );
}
