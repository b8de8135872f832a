import { batch, type ReadonlySignal, signal } from "@preact/signals-core";
import { UNIT_BOX } from "../generate/geometry.ts";
import { formatPath, isEqual, withValue } from "../recipe/edit.ts";
import { History } from "../recipe/history.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { messageOf } from "../recipe/refusal.ts";
import type { Recipe, RecipeInput } from "../recipe/schema/recipe.ts";
import type { Path } from "../recipe/schema/walk.ts";
import type { Report } from "./engine/protocol.ts";
import { notify } from "./notice.ts";

const current = signal<Recipe | undefined>();

/** The one source of truth. There is none while a damaged link waits for an answer. */
export const recipe: ReadonlySignal<Recipe | undefined> = current;

/** While it is set, the picture shows what it makes of the recipe, which itself stays as it is. */
export const standIn = signal<((recipe: Recipe) => Recipe) | undefined>();

/** Of the picture on screen. */
export const report = signal<Report | undefined>();

/** Of the scene on screen. Reading it does not make an effect depend on it. */
export const sceneExtent = () => report.peek()?.extent ?? UNIT_BOX;

export const undoHistory = new History<Recipe>();

/** The last recipe that came as a whole, and not as an edit of the one before. */
export const opened = signal<Recipe | undefined>();

/** Changes in a row that name the same gesture are undone as one. */
function commit(next: Recipe, gesture?: string): void {
  const before = current.peek();
  if (isEqual(before, next)) return;
  if (before) undoHistory.record(before, gesture);
  current.value = next;
}

export function open(next: Recipe): void {
  batch(() => {
    commit(next);
    opened.value = current.peek();
  });
}

/** Makes a change that may leave settings out, or says why it cannot be made. */
export function change(make: (before: Recipe) => RecipeInput, gesture?: string): void {
  const before = current.peek();
  if (!before) return;
  try {
    const input = make(before);
    const isChanged = (key: string) => input[key as keyof Recipe] !== before[key as keyof Recipe];
    // A long list of objects is checked again only if it changed.
    const checked = parseRecipe(isChanged("objects") ? input : { ...input, objects: [] });
    commit({ ...before, ...Object.fromEntries(Object.entries(checked).filter(([key]) => isChanged(key))) }, gesture);
  } catch (error) {
    notify(messageOf(error), { brief: true });
  }
}

export const edit = (path: Path, value: unknown, gesture = formatPath(path)) =>
  change((before) => withValue(before, path, value), gesture);

export const undo = () => void (current.value &&= undoHistory.undo(current.value));
export const redo = () => void (current.value &&= undoHistory.redo(current.value));
