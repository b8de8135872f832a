/** The settings of an iterated function system. `index` is its place among the recipe's objects. */
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { editMaps } from "../editor/open.ts";
import { action, folder, groupItems, type Item, itemsAt, otherKeys } from "./items.ts";

export const MAIN_KEYS = ["maxDepth", "minSize", "stop", "gap"];

export const editing = (index: number) =>
  action("Edit maps", "Move, scale and rotate the maps in the picture", () => editMaps(index), ["objects", index]);

export function formItems(recipe: Recipe, index: number): Item[] {
  const path = ["objects", index, "ifs"];
  return [
    ...groupItems(recipe, path, otherKeys(path, ...MAIN_KEYS, "maps", "frame", "paint")),
    folder("Matrices", "The numbers of each map", (now) => itemsAt(now, [...path, "maps"]), [...path, "maps"]),
  ];
}

export const systemItems = (recipe: Recipe, index: number): Item[] => [
  editing(index),
  ...groupItems(recipe, ["objects", index, "ifs"], MAIN_KEYS),
  ...formItems(recipe, index),
  ...itemsAt(recipe, ["objects", index, "ifs", "paint"]),
];
