import { effect } from "@preact/signals-core";
import { parseRecipe } from "../../recipe/parse.ts";
import { presets } from "../../recipe/presets/index.ts";
import { byId, element } from "../dom.ts";
import { edit, recipe } from "../store.ts";

export function showScenePicker(): void {
  const picker = byId<HTMLSelectElement>("preset");
  picker.append(...Object.keys(presets).map((name) => element("option", {}, name)));
  picker.onchange = () => {
    recipe.value = parseRecipe(presets[picker.value]);
    picker.selectedIndex = 0;
  };

  const seed = byId<HTMLInputElement>("seed");
  seed.oninput = () => edit(["seed"], seed.value);
  effect(() => void (seed.value = recipe.value?.seed ?? ""));
  byId("new-seed").onclick = () => edit(["seed"], String(Math.floor(Math.random() * 1e6)));
}
