/** Keeps the address bar and the recipe in step. */
import { effect } from "@preact/signals-core";
import { decodeLink, encodeLink } from "../recipe/link.ts";
import { messageOf } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { notify } from "./notice.ts";
import { open, recipe } from "./store.ts";

/** Safari throws past 100 changes of the address in 10 seconds. */
const LEAST_INTERVAL_MILLISECONDS = 150;

/** The link to share, which leaves out the choice of back end. */
export const linkTo = (shared: Recipe) => new URL(encodeLink(shared), location.href).href;

function read(): void {
  try {
    open(decodeLink(location.href));
  } catch (error) {
    // The damaged link stays in the address bar until the person chooses to move on.
    notify(messageOf(error), {
      action: { label: "Open the default scene", run: () => open(decodeLink("")) },
    });
  }
}

function write(): void {
  const backend = new URLSearchParams(location.search).get("backend");
  let url = new URL(location.pathname, location.href);
  try {
    url = new URL(linkTo(recipe.value!));
  } catch (error) {
    notify(messageOf(error), { brief: true });
  }
  if (backend) url.searchParams.set("backend", backend);
  history.replaceState(null, "", url);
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
