/** The page is in at most one mode, such as the lab. A mode has a part of the panel, and is loaded when first wanted. */
import { signal } from "@preact/signals-core";
import { byId } from "./dom.ts";
import { deselect } from "./selection/selection.ts";

/** Puts its controls in `host`, and gives all that must be undone when it ends. */
export type Mode = (host: HTMLElement) => (() => void)[];

export const modeName = signal<string | undefined>();

let undoings: (() => void)[] = [];
let entries = 0;

export function leaveMode(): void {
  entries++;
  for (const undo of undoings.splice(0)) undo();
  byId("mode").replaceChildren();
  modeName.value = undefined;
}

export async function enterMode(name: string, load: () => Promise<Mode>): Promise<void> {
  leaveMode();
  deselect();
  const entry = entries;
  const mode = await load();
  if (entry !== entries) return;
  modeName.value = name;
  undoings = mode(byId("mode"));
  // On a phone the whole panel scrolls.
  byId("panel").scrollTo({ top: byId("mode").offsetTop - byId("panel").offsetTop });
}

export const toggleMode = (name: string, load: () => Promise<Mode>) =>
  modeName.value === name ? leaveMode() : enterMode(name, load);
