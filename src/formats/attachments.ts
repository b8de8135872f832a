import { filesOf } from "../recipe/files.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Attachments } from "../render/shot.ts";

/** Finds the file of a name, and reads its bytes. */
export type Opener = <Read>(name: string, kind: "sky" | "font", read: (bytes: Uint8Array) => Read) => Read;

/** The panorama and the font that a recipe needs. Their readers are loaded only then. */
export async function readAttachments(recipe: Recipe, open: Opener): Promise<Attachments> {
  const { panorama, font } = filesOf(recipe);
  const attachments: Attachments = {};
  if (panorama) attachments.panorama = await open(panorama, "sky", (await import("./panorama.ts")).readPanorama);
  if (recipe.finish.glyphs.mode !== "none") {
    const { builtInTypeface, readFont } = await import("./font.ts");
    attachments.typeface = font ? open(font, "font", readFont) : builtInTypeface();
  }
  return attachments;
}
