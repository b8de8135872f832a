/** Starts the engine's worker, and keeps it told of the recipe, the size and whether anyone is looking. */
import { effect } from "@preact/signals-core";
import { proxy, wrap } from "comlink";
import type { BackendChoice } from "../../compute/choose.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { notify } from "../notice.ts";
import { recipe, standIn } from "../store.ts";
import { drawFrame, viewSize } from "../view.ts";
import type { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";

function backendChoice(): BackendChoice | undefined {
  const choice = new URLSearchParams(location.search).get("backend");
  return choice === "gpu" || choice === "cpu" ? choice : undefined;
}

async function connect() {
  let dismissRefusal: (() => void) | undefined;
  const listener: Listener = {
    frame: drawFrame,
    refusal: (message) => void (dismissRefusal = notify(message)),
    notice: (message) => void notify(message),
  };
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => notify(`Kerf cannot draw here: ${message || "its worker did not load."}`);
  const remote = await new (wrap<typeof Engine>(worker))(proxy(listener) as never, backendChoice());

  let sent: Partial<Recipe> = {};
  effect(() => {
    const current = recipe.value && (standIn.value?.(recipe.value) ?? recipe.value);
    if (!current || viewSize.value.width * viewSize.value.height === 0) return;
    const changes = Object.entries(current).filter(([key, section]) => section !== sent[key as keyof Recipe]);
    sent = current;
    dismissRefusal?.();
    void remote.look(Object.fromEntries(changes), viewSize.value);
  });
  document.addEventListener("visibilitychange", () => void remote.pause(document.hidden));
  void remote.pause(document.hidden);
  return remote;
}

export const engine = connect();
