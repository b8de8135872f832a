/** Finds the recipe in a model or a drawing, without the libraries that write them. */
import { valueAt } from "../recipe/edit.ts";
import { startsWith, utf8, viewOf } from "./bytes.ts";
import { unescapeMarkup } from "./markup.ts";

/** Among the extras of a glTF's asset. */
export const GLB_RECIPE = "kerfRecipe";
/** An element in an SVG's metadata, which editors keep. */
export const SVG_RECIPE = "kerf:recipe";

const JSON_START = 20;

export const isGlb = (bytes: Uint8Array) => startsWith(bytes, utf8("glTF"));

export function recipeInGlb(bytes: Uint8Array): Uint8Array | undefined {
  try {
    const json = bytes.subarray(JSON_START, JSON_START + viewOf(bytes).getUint32(12, true));
    const recipe = valueAt(JSON.parse(new TextDecoder().decode(json)), ["asset", "extras", GLB_RECIPE]);
    return typeof recipe === "string" ? utf8(recipe) : undefined;
  } catch {
    // It is cut short.
    return undefined;
  }
}

export const isSvg = (bytes: Uint8Array) => /^\s*<(\?xml|svg|!)/.test(new TextDecoder().decode(bytes.subarray(0, 200)));

export function recipeInSvg(bytes: Uint8Array): Uint8Array | undefined {
  const text = new TextDecoder().decode(bytes);
  const [open, end] = [text.indexOf(`<${SVG_RECIPE}`), text.indexOf(`</${SVG_RECIPE}>`)];
  return open < 0 || end < open ? undefined : utf8(unescapeMarkup(text.slice(text.indexOf(">", open) + 1, end)));
}
