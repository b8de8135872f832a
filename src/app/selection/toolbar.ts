import { computed, effect } from "@preact/signals-core";
import type { BranchAction } from "../../recipe/branch-edits.ts";
import { materialNamesFor } from "../../recipe/stock.ts";
import { button, byId, element } from "../dom.ts";
import { editMaps } from "../editor/open.ts";
import { attempt } from "../notice.ts";
import { recipe } from "../store.ts";
import { actOnBranch, climb, deselect, focusOnSelection, paintBranch, selection } from "./selection.ts";

const ACTIONS: Record<BranchAction, [label: string, help: string]> = {
  reroll: ["Re-roll", "Give this branch other random numbers"],
  split: ["Split", "Halve each of its boxes once more"],
  merge: ["Merge", "Make it one box"],
  hide: ["Hide", "Leave it out"],
  reset: ["Reset", "Undo all edits to it and its parts"],
};

export function showToolbar(): void {
  const toolbar = byId("selection");
  const wider = button("Wider", "Select the branch that holds this one ([)", () => climb(1));
  const narrower = button("Narrower", "Select back down toward the box (])", () => climb(-1));
  const material = element("select", { title: "Give all of it one material", ariaLabel: "Material of the branch" });
  material.onchange = () => {
    paintBranch(material.value);
    material.selectedIndex = 0;
  };
  const edits = Object.entries(ACTIONS).map(([action, [label, help]]) =>
    button(label, help, () => actOnBranch(action as BranchAction)),
  );
  const forBranches = [wider, narrower, ...edits, material];
  const maps = button("Edit maps", "Move, scale and rotate this fractal's maps", () =>
    attempt(() => editMaps(selection.value!.object)),
  );
  toolbar.append(
    maps,
    ...forBranches,
    button("Focus", "Focus on the point that was clicked (double click)", focusOnSelection),
    button("Done", "Select nothing (Escape)", deselect),
  );

  const names = computed(() => JSON.stringify(recipe.value && selection.value ? materialNamesFor(recipe.value) : []));
  effect(() => {
    const options = (JSON.parse(names.value) as string[]).map((name) => new Option(name, name));
    material.replaceChildren(element("option", { disabled: true, selected: true }, "Material"), ...options);
  });
  effect(() => {
    const { lineage, level = 0, object = -1 } = selection.value ?? {};
    toolbar.hidden = !selection.value;
    for (const control of forBranches) control.hidden = !lineage;
    maps.hidden = !recipe.value?.objects[object]?.ifs;
    wider.ariaDisabled = String(level === 0);
    narrower.ariaDisabled = String(level + 1 === lineage?.branches.length);
  });
}
