import { withValue } from "./edit.ts";
import { Refusal } from "./refusal.ts";
import { coat } from "./schema/paint.ts";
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

/** The colours replace those of every palette. A split box with none gets a coat of them, after its other coats. */
export function withPalette(recipe: Recipe, swatches: string[]): Recipe {
  if (!recipe.objects.some(({ split, ifs }) => split ?? ifs))
    throw new Refusal("A palette colours split boxes and fractals, and this scene has neither.");
  const objects = recipe.objects.map((object) => {
    if (object.ifs) return withValue(object, ["ifs", "paint", "swatches"], swatches);
    if (!object.split) return object;
    const { paint } = object.split;
    const recoloured = paint.some(({ palette }) => palette)
      ? paint.map((each) => ({ ...each, palette: each.palette && { ...each.palette, swatches, weights: [] } }))
      : [...paint, coat.parse({ palette: { swatches } })];
    return { ...object, split: { ...object.split, paint: recoloured } };
  });
  return { ...recipe, objects };
}
