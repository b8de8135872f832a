import type { Recipe } from "./schema/recipe.ts";

/** The names of the files that a recipe needs. */
export function filesOf({ sky, finish: { glyphs } }: Recipe): { panorama?: string; font?: string } {
  return { panorama: sky.panorama, font: glyphs.mode === "none" ? undefined : glyphs.font };
}
