/** Keeps lil-gui's controls in step with a list of items. Controls that stay are left alone, so they keep the focus. */
import { effect } from "@preact/signals-core";
import { GUI } from "lil-gui";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { byId } from "../dom.ts";
import { attempt } from "../notice.ts";
import { recipe } from "../store.ts";
import { controllersFor } from "./control.ts";
import type { Item } from "./items.ts";

interface Mounted {
  parts: { domElement: HTMLElement; destroy(): void }[];
  update(item: Item, recipe: Recipe): void;
}

/** A folder's controls are made only while it is open. */
function mountFolder(gui: GUI, first: Item): Mounted {
  const folder = gui.addFolder(first.label).close();
  const sync = synchroniserFor(folder);
  let latest = first;
  const update = (item: Item, now: Recipe) => {
    if (item.label !== latest.label) folder.title(item.label);
    latest = item;
    if (item.kind === "folder" && !folder._closed) sync(item.items(now), now);
  };
  folder.onOpenClose((changed) => changed === folder && update(latest, recipe.peek()!));
  folder.$title.title = first.help;
  return { parts: [folder], update };
}

function mount(gui: GUI, item: Item): Mounted {
  if (item.kind === "folder") return mountFolder(gui, item);
  let latest = item;
  const press = () => latest.kind === "button" && attempt(latest.run);
  const parts =
    item.kind === "button"
      ? [gui.add({ press }, "press").name(item.label)]
      : controllersFor(gui, item.path, item.label);
  for (const { domElement } of parts) domElement.title = item.help;
  return {
    parts,
    update(next) {
      latest = next as typeof item;
      for (const part of parts) part.updateDisplay();
    },
  };
}

function synchroniserFor(gui: GUI): (items: Item[], recipe: Recipe) => void {
  const mounted = new Map<string, Mounted>();
  return (items, now) => {
    const keys = new Set(items.map(({ key }) => key));
    for (const [key, { parts }] of mounted) {
      if (!keys.has(key) && mounted.delete(key)) for (const part of parts) part.destroy();
    }
    let previous: Element | undefined;
    for (const item of items) {
      if (!mounted.has(item.key)) mounted.set(item.key, mount(gui, item));
      const entry = mounted.get(item.key)!;
      for (const { domElement } of entry.parts) {
        const next = previous ? previous.nextElementSibling : gui.$children.firstElementChild;
        if (next !== domElement) gui.$children.insertBefore(domElement, next);
        previous = domElement;
      }
      entry.update(item, now);
    }
  };
}

export function showSettings(itemsOf: (recipe: Recipe) => Item[]): void {
  const sync = synchroniserFor(new GUI({ container: byId("settings"), title: "Settings", injectStyles: false }));
  effect(() => recipe.value && sync(itemsOf(recipe.value), recipe.value));
}
