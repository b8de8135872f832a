/** Ready-made parts that the studio offers to add to a scene. */
import type { Recipe, RecipeInput } from "./schema/recipe.ts";

const STOCK_MATERIALS = {
  matte: { color: "#e8e4dc" },
  glowing: { color: "#808080", emission: [6, 3.2, 1.2] },
  mirror: { type: "metal", color: "#eeeeee" },
  gold: { type: "metal", color: "#ffcf7a", roughness: 0.3 },
  glass: { type: "glass" },
  lacquer: { type: "plastic", color: "#c8201e", roughness: 0.15 },
} satisfies RecipeInput["materials"];

/** The recipe's own materials, and then the stock ones that it lacks. */
export const materialNamesFor = ({ materials }: Recipe) => [
  ...new Set([...Object.keys(materials), ...Object.keys(STOCK_MATERIALS)]),
];

/** Brings in a stock material, if the recipe has none of that name. The result still has to be parsed. */
export function withStockMaterial(recipe: Recipe, name: string | undefined): RecipeInput {
  if (name === undefined || Object.hasOwn(recipe.materials, name)) return recipe;
  return {
    ...recipe,
    materials: { ...recipe.materials, [name]: STOCK_MATERIALS[name as keyof typeof STOCK_MATERIALS] },
  };
}
