import type { Size } from "../compute/device.ts";
import { condense } from "../recipe/condense.ts";
import { isContainer } from "../recipe/edit.ts";
import { MAX_FILE_BYTES } from "../recipe/limits.ts";
import { parseRecipeText } from "../recipe/parse.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { isGlb, isSvg, recipeInGlb, recipeInSvg } from "./embedded.ts";
import { isExr, recipeInExr } from "./exr.ts";
import type { PictureHeader } from "./picture.ts";
import { isPng, recipeInPng } from "./png.ts";
import { decodeText } from "./text.ts";

/** Call it before reading a file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new Refusal(`The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

const CARRIERS = [
  { is: isPng, recipeIn: recipeInPng },
  { is: isExr, recipeIn: recipeInExr },
  { is: isGlb, recipeIn: recipeInGlb },
  { is: isSvg, recipeIn: recipeInSvg },
];

/** Whether a file is of a kind that Kerf puts recipes in. */
export const mayCarryRecipe = (bytes: Uint8Array) => CARRIERS.some(({ is }) => is(bytes));

/** Reads a recipe from JSON, or from a file that Kerf made. */
export function readRecipeFile(bytes: Uint8Array): Recipe {
  const carrier = CARRIERS.find(({ is }) => is(bytes));
  const json = carrier ? carrier.recipeIn(bytes) : bytes;
  if (!json)
    throw new Refusal("This file has no recipe inside. Kerf did not make it, or another program has saved it since.");
  return parseRecipeText(decodeText(json));
}

/** JSON with one line for each section, each material and each object. */
export function recipeText(recipe: Recipe): string {
  const sections = Object.entries(condense(recipe)).map(([key, value]) => {
    if (!isContainer(value) || (key !== "objects" && key !== "materials"))
      return `  "${key}": ${JSON.stringify(value)}`;
    const isList = Array.isArray(value);
    const lines = Object.entries(value).map(
      ([name, item]) => `    ${isList ? "" : `${JSON.stringify(name)}: `}${JSON.stringify(item)}`,
    );
    return `  "${key}": ${isList ? "[" : "{"}\n${lines.join(",\n")}\n  ${isList ? "]" : "}"}`;
  });
  return `{\n${sections.join(",\n")}\n}\n`;
}

export const headerOf = (recipe: Recipe, size: Size): PictureHeader => ({
  size,
  recipe: recipeText(recipe),
  hasAlpha: recipe.sky.backdrop === "transparent",
});
