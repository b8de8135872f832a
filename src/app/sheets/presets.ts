import { parseRecipe } from "../../recipe/parse.ts";
import { presets } from "../../recipe/presets/index.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { open } from "../store.ts";
import { cardGrid, fillGrid } from "./cards.ts";
import { showSheet } from "./sheet.ts";

const parsed: Record<string, Recipe> = {};

export function showPresets(): Promise<void> {
  const grid = cardGrid();
  const sheet = showSheet("Presets", [], grid);
  const choose = (recipe: Recipe) => {
    open(recipe);
    sheet.close();
  };
  return fillGrid(
    grid,
    Object.keys(presets).map((name) => ({
      label: name,
      help: `Open ${name}`,
      recipe: () => (parsed[name] ??= parseRecipe(presets[name])),
      choose,
    })),
  );
}
