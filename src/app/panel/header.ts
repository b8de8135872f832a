/** The part of the panel above the settings: history, the star, the seed and its locks. */
import { effect } from "@preact/signals-core";
import { withValue } from "../../recipe/edit.ts";
import type { Stream } from "../../recipe/schema/recipe.ts";
import { keysAt, settingAt } from "../../recipe/schema/walk.ts";
import { button, byId } from "../dom.ts";
import { isStarred } from "../gallery-store.ts";
import { modeName } from "../mode.ts";
import { change, edit, recipe, undoHistory } from "../store.ts";

const SETTLE_MILLISECONDS = 300;

export async function showStar(): Promise<void> {
  // Blocked storage is reported when someone tries to use it.
  const isOn = recipe.value !== undefined && (await isStarred(recipe.value).catch(() => false));
  byId("star").setAttribute("aria-pressed", String(isOn));
}

function lockFor(stream: Stream): HTMLElement {
  const { label } = settingAt(["seeds", stream])!;
  const toggle = () =>
    change((before) =>
      withValue(before, ["seeds", stream], before.seeds[stream] === undefined ? before.seed : undefined),
    );
  const lock = button(label, `Keep the ${label.toLowerCase()} as it is when the seed changes`, toggle);
  lock.ariaLabel = `Lock ${label.toLowerCase()}`;
  effect(() => lock.setAttribute("aria-pressed", String(recipe.value?.seeds[stream] !== undefined)));
  return lock;
}

export function showHeader(): void {
  const seed = byId<HTMLInputElement>("seed");
  seed.title = settingAt(["seed"])!.help;
  seed.oninput = () => edit(["seed"], seed.value);
  byId("locks").append(...(keysAt(["seeds"]) as Stream[]).map(lockFor));
  for (const name of ["lab", "export"]) effect(() => void (byId(name).ariaPressed = String(modeName.value === name)));
  effect(() => {
    seed.value = recipe.value?.seed ?? "";
    byId("undo").ariaDisabled = String(!undoHistory.canUndo);
    byId("redo").ariaDisabled = String(!undoHistory.canRedo);
    const timer = setTimeout(() => void showStar(), SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
