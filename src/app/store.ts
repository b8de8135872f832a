import { signal } from "@preact/signals-core";
import { withValue } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { messageOf } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Path } from "../recipe/schema/walk.ts";
import type { Report } from "./engine/protocol.ts";
import { notify } from "./notice.ts";

/** The one source of truth. There is none while a damaged link waits for an answer. */
export const recipe = signal<Recipe | undefined>();

/** Of the picture on screen. */
export const report = signal<Report | undefined>();

/** Changes one setting, or says why not. */
export function edit(path: Path, value: unknown): void {
  const before = recipe.value;
  if (!before) return;
  const section = path[0] as keyof Recipe;
  const changed = withValue(before, path, value);
  try {
    // A long list of objects is checked again only when it is what changed.
    const checked = parseRecipe(section === "objects" ? changed : { ...changed, objects: [] });
    recipe.value = { ...before, [section]: checked[section] };
  } catch (error) {
    notify(messageOf(error), { brief: true });
  }
}
