/** Draws the selected branch's cell over the picture. */
import { showDrawing } from "../overlay/drawing.ts";
import { boxPath } from "../overlay/projection.ts";
import { selection } from "./selection.ts";

export function showOutline(): void {
  showDrawing((camera) => {
    const branch = selection.value?.lineage?.branches[selection.value.level];
    return { chosen: branch ? boxPath(camera, branch) : "" };
  });
}
