import { computed, effect, untracked } from "@preact/signals-core";
import { GUI } from "lil-gui";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Path } from "../../recipe/schema/walk.ts";
import { byId } from "../dom.ts";
import { recipe } from "../store.ts";
import { addSetting } from "./control.ts";

/** The settings that apply to a recipe, the few that matter most first. */
function layoutOf({ objects, sky }: Recipe): Record<string, Path[]> {
  const index = objects.findIndex((object) => object.split);
  const split = (...keys: string[]) => (index < 0 ? [] : keys.map((key) => ["objects", index, "split", key]));
  const sun = (...keys: string[]) => (sky.suns.length ? keys.map((key) => ["sky", "suns", 0, key]) : []);
  return {
    "": [...split("stop", "fill", "gap"), ...sun("azimuth", "elevation"), ...split("minSize", "maxDepth")],
    Light: [...sun("strength", "size", "color"), ["sky", "color"], ["sky", "strength"]],
    Picture: [
      ["camera", "fov"],
      ["finish", "exposure"],
      ["finish", "toneMap"],
      ["render", "samples"],
    ],
  };
}

export function showSettings(): void {
  const layout = computed(() => JSON.stringify(recipe.value ? layoutOf(recipe.value) : {}));
  effect(() => {
    const sections = Object.entries(JSON.parse(layout.value) as Record<string, Path[]>);
    const gui = new GUI({ container: byId("settings"), title: "Settings", injectStyles: false });
    const stops = untracked(() =>
      sections.flatMap(([title, paths]) => {
        const folder = title ? gui.addFolder(title).close() : gui;
        return paths.map((path) => addSetting(folder, path));
      }),
    );
    return () => {
      for (const stop of stops) stop();
      gui.destroy();
    };
  });
}
