import type { Recipe } from "./schema/recipe.ts";

/** A panorama brings its own sun, so the recipe's go, and it shines at its own strength. */
export function withPanorama(recipe: Recipe, panorama: string): Recipe {
  const { sky } = recipe;
  return { ...recipe, sky: sky.panorama ? { ...sky, panorama } : { ...sky, panorama, strength: 1, suns: [] } };
}

export function withFont(recipe: Recipe, font: string): Recipe {
  const { glyphs } = recipe.finish;
  return {
    ...recipe,
    finish: { ...recipe.finish, glyphs: { ...glyphs, font, mode: glyphs.mode === "none" ? "color" : glyphs.mode } },
  };
}

/** The names of the files that a recipe needs. */
export function filesOf({ sky, finish: { glyphs } }: Recipe): { panorama?: string; font?: string } {
  return { panorama: sky.panorama, font: glyphs.mode === "none" ? undefined : glyphs.font };
}
