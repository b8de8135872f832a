/** The folder of the scene's objects. */
import { signal } from "@preact/signals-core";
import { thirds } from "../../recipe/presets/lattice.ts";
import { formatCount } from "../../recipe/refusal.ts";
import { OBJECT_KINDS } from "../../recipe/schema/object.ts";
import type { Recipe, RecipeInput } from "../../recipe/schema/recipe.ts";
import { settingAt } from "../../recipe/schema/walk.ts";
import { withStockMaterial } from "../../recipe/stock.ts";
import { chooseFile } from "../intake.ts";
import { change, sceneExtent } from "../store.ts";
import { systemItems } from "./fractal.ts";
import { action, folder, groupItems, type Item, itemsAt, removal, set } from "./items.ts";

/** An exported scene has thousands of objects and materials, which no one would look through here. */
export const MOST_LISTED = 24;

/** Of the split box that the sliders are for, among the recipe's objects. */
export const chosenSplit = signal(0);

/** A new object goes where it will be seen. */
function addObject(kind: "split" | "ifs" | "scatter" | "floor" | "box" | "sphere"): void {
  const { min, max } = sceneExtent();
  const [x, y, z] = [max[0] + 0.2, min[1], (min[2] + max[2]) / 2].map((value) => Number(value.toFixed(2))) as [
    number,
    number,
    number,
  ];
  const corners = { min: [x, y, z - 0.4], max: [x + 0.8, y + 0.8, z + 0.4] };
  const settings = {
    split: corners,
    ifs: { maps: thirds(3, 0, 1), maxDepth: 3, base: [x + 0.4, y, z], size: 0.8 },
    box: corners,
    sphere: { center: [x + 0.4, y + 0.4, z], radius: 0.4 },
    floor: { level: y },
    scatter: { layout: "shell", spread: 2 },
  };
  const material = kind === "scatter" || kind === "sphere" ? "mirror" : "matte";
  change((before): RecipeInput => ({
    ...withStockMaterial(before, material),
    objects: [...before.objects, { [kind]: settings[kind], material }],
  }));
}

export function objectItems({ objects }: Recipe, active: number): Item[] {
  const folders = objects.slice(0, MOST_LISTED).map((object, index) => {
    const [at, kind] = [["objects", index], OBJECT_KINDS.find((each) => object[each])!];
    const { label, help } = settingAt([...at, kind])!;
    const splitItems = [
      ...(index === active
        ? []
        : [
            action(
              "Use the sliders on this",
              "The panel's other settings are for one split box at a time",
              () => (chosenSplit.value = index),
              at,
            ),
          ]),
      ...(object.split?.edits.length
        ? [action("Clear edits", "Undo all that was done to single branches", set([...at, kind, "edits"], []), at)]
        : []),
    ];
    const items = (recipe: Recipe) =>
      kind === "split"
        ? [...groupItems(recipe, [...at, kind], ["min", "max"]), ...splitItems]
        : [
            ...itemsAt(recipe, [...at, "material"]),
            ...(kind === "ifs" ? systemItems(recipe, index) : groupItems(recipe, [...at, kind])),
          ];
    return folder(`${formatCount(index + 1)}. ${label}`, help, (recipe) => [...items(recipe), removal(at)], [
      ...at,
      kind,
    ]);
  });
  const additions = (["split", "ifs", "scatter", "floor", "box", "sphere"] as const).map((kind) => {
    const { label, help } = settingAt(["objects", 0, kind])!;
    return action(`+ ${label}`, help, () => addObject(kind), ["objects"]);
  });
  const importing = action("Import .ifs…", "Open a Fractint file. You can also drop one, or paste an entry", () =>
    chooseFile("system"),
  );
  return [...folders, ...additions, importing];
}
