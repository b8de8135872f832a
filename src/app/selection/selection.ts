/** The selected branch, and what can be done to it. */
import { effect, signal } from "@preact/signals-core";
import { type BranchAction, withAction, withMaterial } from "../../recipe/branch-edits.ts";
import { withValue } from "../../recipe/edit.ts";
import { clamp } from "../../recipe/numbers.ts";
import type { BranchEdit, Recipe } from "../../recipe/schema/recipe.ts";
import { withStockMaterial } from "../../recipe/stock.ts";
import { engine } from "../engine/client.ts";
import type { Pick } from "../engine/protocol.ts";
import { attempt, notify } from "../notice.ts";
import { change, recipe } from "../store.ts";
import { canvas } from "../view.ts";

/** `level` indexes the lineage's branches. */
export const selection = signal<(Pick & { level: number }) | undefined>();

/** The recipe whose cells the selection describes. */
let basis: Recipe | undefined;

export const deselect = () => void (selection.value = undefined);

effect(() => {
  const now = recipe.value;
  if (now?.objects !== basis?.objects || now?.seed !== basis?.seed || now?.seeds !== basis?.seeds) deselect();
});

/** @param place From -1 to 1 across the picture, and up it. */
export async function selectAt(place: [number, number]): Promise<void> {
  const asked = recipe.value;
  const picked = await (await engine).pick(place);
  if (recipe.value?.objects !== asked?.objects) return;
  basis = asked;
  selection.value = picked && { ...picked, level: (picked.lineage?.branches.length ?? 0) - 1 };
}

let clickTaker: ((place: [number, number]) => void) | undefined;

/** Sends clicks on the picture elsewhere, until the returned function is called. */
export function takeClicks(taker: typeof clickTaker): () => void {
  clickTaker = taker;
  return () => (clickTaker = undefined);
}

/** A click selects, and a double click focuses. */
export function clickPicture({ offsetX, offsetY, detail }: MouseEvent): void {
  const place: [number, number] = [(2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight];
  if (clickTaker) return clickTaker(place);
  attempt(async () => {
    await selectAt(place);
    if (detail === 2) focusOnSelection();
  });
}

export function focusOnSelection(): void {
  if (!selection.value || !recipe.value) return;
  const depth = Number(selection.value.depth.toPrecision(4));
  const { camera, finish } = recipe.value;
  // Moving a pinhole's focus would start the render again for nothing.
  const isFake = camera.aperture === 0 && finish.blur > 0;
  change((before) =>
    withValue(
      withValue(before, ["finish", "blurFocus"], isFake ? depth : 0),
      ["camera", "focus"],
      isFake ? camera.focus : depth,
    ),
  );
  if (camera.aperture === 0 && !isFake)
    notify("Focused. Raise Aperture under Camera, or Depth blur under Picture, to see it.", { brief: true });
  deselect();
}

/** Up toward the whole box, or back down. */
export function climb(steps: number): void {
  const now = selection.value;
  if (now?.lineage) selection.value = { ...now, level: clamp(now.level - steps, 0, now.lineage.branches.length - 1) };
}

function editBranch(make: (edits: BranchEdit[], path: string) => BranchEdit[], material?: string): void {
  const now = selection.value;
  if (!now?.lineage) return;
  const { object, branches } = now.lineage;
  change((before) =>
    withValue(
      withStockMaterial(before, material),
      ["objects", object, "split", "edits"],
      make(before.objects[object]!.split!.edits, branches[now.level]!.path),
    ),
  );
  // The branch and those above it are as they were, so it stays selected.
  basis = recipe.value;
  selection.value = { ...now, lineage: { object, branches: branches.slice(0, now.level + 1) } };
}

export const actOnBranch = (action: BranchAction) => editBranch((edits, path) => withAction(edits, path, action));

export const paintBranch = (material: string) =>
  editBranch((edits, path) => withMaterial(edits, path, material), material);
