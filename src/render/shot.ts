import type { Recipe } from "../recipe/schema/recipe.ts";
import type { PackedPanorama } from "./panorama.ts";
import type { Scene } from "./scene.ts";

export interface Typeface {
  /** A character's outline in a cell one unit square, y down, as x0, y0, x1, y1 for each edge; none if it has no glyph. */
  edgesOf(character: string): number[] | undefined;
}

/** What a recipe names but cannot hold. */
export interface Attachments {
  panorama?: PackedPanorama;
  typeface?: Typeface;
}

/** All that a picture is made from. */
export interface Shot extends Attachments {
  recipe: Recipe;
  scene: Scene;
}
