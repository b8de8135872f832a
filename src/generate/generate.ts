import { hashText, mix } from "../recipe/hash.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { Geometry } from "./geometry.ts";
import { MaterialTable } from "./materials.ts";
import { addScatter } from "./scatter.ts";
import { addSplit } from "./split/divide.ts";
import type { Workshop } from "./workshop.ts";

/** The part of a recipe that decides the shapes and their materials. */
export type SceneRecipe = Pick<Recipe, "seed" | "materials" | "objects">;

/** A pure function of the recipe: the same geometry, bit for bit, in every engine. */
export function generate(recipe: SceneRecipe): Workshop {
  const workshop: Workshop = {
    geometry: new Geometry(),
    materials: new MaterialTable(recipe.materials),
    roots: [],
    cellsVisited: 0,
  };
  const { geometry, materials, roots } = workshop;
  // Objects are numbered within their kind, so that adding a floor does not reshuffle a split box.
  const seed = hashText(recipe.seed);
  let [splits, scatters] = [0, 0];
  for (const { split, box, sphere, material } of recipe.objects) {
    if (split) addSplit(split, material, mix(mix(seed, 0), splits++), workshop);
    if (box) roots.push(geometry.addBox(box.min, box.max, materials.indexOf(material)));
    if (sphere) roots.push(geometry.addSphere(sphere.center, sphere.radius, materials.indexOf(material)));
  }
  // Scattered spheres come last, since they give way to everything else.
  for (const { scatter, material } of recipe.objects) {
    if (scatter) addScatter(scatter, material, mix(mix(seed, 1), scatters++), workshop);
  }
  return workshop;
}
