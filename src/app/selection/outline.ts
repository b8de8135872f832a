/** Draws the selected branch's cell, or the bounds of what else is selected, over the picture. */
import { showDrawing } from "../overlay/drawing.ts";
import { boxPath } from "../overlay/projection.ts";
import { selection } from "./selection.ts";

export function showOutline(): void {
  showDrawing((camera) => {
    const branch = selection.value?.lineage?.branches[selection.value.level] ?? selection.value?.bounds;
    return { chosen: branch ? boxPath(camera, branch) : "" };
  });
}
