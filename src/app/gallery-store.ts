/**
 * The starred recipes, in IndexedDB. Each is its own entry, with its text as the key and the time as the value,
 * so two tabs never overwrite each other's stars.
 */
import { createStore, del, entries, get, setMany } from "idb-keyval";
import { recipeText } from "../formats/recipe-file.ts";
import { messageOf } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";

const store = createStore("kerf", "gallery");

async function reaching<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(
      `This browser's storage is full or blocked, so the gallery is unchanged. ${messageOf(cause ?? "")}`,
      { cause },
    );
  }
}

/** The newest first. */
export const starredTexts = () =>
  reaching(async () =>
    (await entries<string, number>(store))
      .filter(([text]) => typeof text === "string")
      .sort((a, b) => b[1] - a[1])
      .map(([text]) => text),
  );

export const isStarred = (recipe: Recipe) => reaching(async () => (await get(recipeText(recipe), store)) !== undefined);

/** All of them or none. */
export async function star(recipes: Recipe[]): Promise<void> {
  await reaching(() =>
    setMany(
      recipes.map((recipe, index) => [recipeText(recipe), Date.now() - index / recipes.length]),
      store,
    ),
  );
  // Without this, a browser that is short of space may clear the gallery.
  void (navigator.storage as StorageManager | undefined)?.persist?.();
}

export const unstar = (text: string) => reaching(() => del(text, store));
