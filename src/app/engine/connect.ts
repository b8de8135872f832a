import { effect, type ReadonlySignal } from "@preact/signals-core";
import { proxy, type Remote, wrap } from "comlink";
import type { BackendChoice } from "../../compute/choose.ts";
import type { Size } from "../../compute/device.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";

function backendChoice(): BackendChoice | undefined {
  const choice = new URLSearchParams(location.search).get("backend");
  return choice === "gpu" || choice === "cpu" ? choice : undefined;
}

/** Starts the engine's worker, and keeps it told of the recipe, the size and whether anyone is looking. */
export async function connectEngine(
  recipe: ReadonlySignal<Recipe | undefined>,
  size: ReadonlySignal<Size>,
  listener: Listener,
): Promise<Remote<Engine>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => listener.notice(`Kerf cannot draw here: ${message || "its worker did not load."}`);
  const engine = await new (wrap<typeof Engine>(worker))(proxy(listener) as never, backendChoice());

  let sent: Partial<Recipe> = {};
  effect(() => {
    const current = recipe.value;
    if (!current || size.value.width * size.value.height === 0) return;
    const changes = Object.entries(current).filter(([key, section]) => section !== sent[key as keyof Recipe]);
    sent = current;
    void engine.look(Object.fromEntries(changes), size.value);
  });
  document.addEventListener("visibilitychange", () => void engine.pause(document.hidden));
  void engine.pause(document.hidden);
  return engine;
}
