import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesOf } from "../recipe/files.ts";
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

export async function loadAttachments(
  recipe: Recipe,
  source: string | undefined,
  options: SourceOptions,
): Promise<Attachments> {
  const { panorama, font } = filesOf(recipe);
  const attachments: Attachments = {};
  if (panorama) {
    const { readPanorama } = await import("../formats/panorama.ts");
    attachments.panorama = await readInput(options.sky ?? locate(panorama, source, "--sky"), readPanorama);
  }
  if (recipe.finish.glyphs.mode !== "none") {
    const { builtInTypeface, readFont } = await import("../formats/font.ts");
    attachments.typeface = font
      ? readInput(options.font ?? locate(font, source, "--font"), readFont)
      : builtInTypeface();
  }
  return attachments;
}
