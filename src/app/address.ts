/** Keeps the address bar and the recipe in step. */
import { batch, effect } from "@preact/signals-core";
import { recipeText } from "../formats/recipe-file.ts";
import { decodeLink, encodeLink } from "../recipe/link.ts";
import { parseRecipeText } from "../recipe/parse.ts";
import { messageOf } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { notify } from "./notice.ts";
import { open, opened, recipe } from "./store.ts";

/** Safari throws past 100 changes of the address in 10 seconds. */
const LEAST_INTERVAL_MILLISECONDS = 150;

/** The link to share, which leaves out the choice of back end. */
export const linkTo = (shared: Recipe) => new URL(encodeLink(shared), location.href).href;

/** The scene that this entry of the browser's history began with. Edits replace the entry, and a new scene adds one. */
let entry: Recipe | undefined;

function read(): void {
  try {
    batch(() => {
      const kept: unknown = history.state;
      open(typeof kept === "string" ? parseRecipeText(kept) : decodeLink(location.href));
      entry = opened.peek();
    });
  } catch (error) {
    // The damaged link stays in the address bar until the person chooses to move on.
    notify(messageOf(error), {
      action: { label: "Open the default scene", run: () => open(decodeLink("")) },
    });
  }
}

/** A recipe that is too large for a link is kept as the entry's state, which a reload and Back also restore. */
function write(): void {
  const backend = new URLSearchParams(location.search).get("backend");
  let [url, kept]: [URL, string?] = [new URL(location.pathname, location.href)];
  try {
    url = new URL(linkTo(recipe.value!));
  } catch (error) {
    kept = recipeText(recipe.value!);
    if (location.hash) notify(`${messageOf(error)} To share this scene, download it.`);
  }
  if (backend) url.searchParams.set("backend", backend);
  const method = entry === opened.peek() ? "replaceState" : "pushState";
  try {
    history[method](kept, "", url);
  } catch {
    history[method](null, "", url);
    notify("This scene is more than the browser keeps over a reload. Star it, or download it.");
  }
  entry = opened.peek();
}

export function followAddress(): void {
  read();
  addEventListener("popstate", read);

  let timer: number | undefined;
  let isStale = false;
  const flush = () => {
    timer = isStale ? window.setTimeout(flush, LEAST_INTERVAL_MILLISECONDS) : undefined;
    if (isStale) write();
    isStale = false;
  };
  effect(() => {
    isStale = recipe.value !== undefined;
    if (timer === undefined) flush();
  });
}
