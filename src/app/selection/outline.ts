/** Draws the selected branch's cell over the picture. */
import { effect } from "@preact/signals-core";
import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../recipe/color.ts";
import { cameraUniform, placeOf } from "../../render/camera.ts";
import { byId } from "../dom.ts";
import { recipe, report } from "../store.ts";
import { viewSize } from "../view.ts";
import { selection } from "./selection.ts";

/** An edge is drawn in pieces, since a fisheye bends it and the camera's plane may cut it. */
const PIECES = 12;

export function showOutline(): void {
  const outline = byId("outline");
  effect(() => {
    const branch = selection.value?.lineage?.branches[selection.value.level];
    let path = "";
    if (branch && recipe.value && report.value) {
      const camera = cameraUniform(recipe.value.camera, report.value.extent, viewSize.value);
      const cornerOf = (bits: number) =>
        [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? branch.max : branch.min)[axis]!) as Vec3;
      for (let corner = 0; corner < 8; corner++) {
        for (const bit of [1, 2, 4].filter((each) => !(corner & each))) {
          const places = Array.from({ length: PIECES + 1 }, (_, step) =>
            placeOf(camera, vec3.lerp([0, 0, 0], cornerOf(corner), cornerOf(corner | bit), step / PIECES) as Vec3),
          );
          places.forEach((place, step) => {
            const last = places[step - 1];
            if (place) path += `${last && Math.abs(last[0] - place[0]) < 1 ? "L" : "M"}${place[0]} ${-place[1]}`;
          });
        }
      }
    }
    for (const stroke of outline.children) stroke.setAttribute("d", path);
  });
}
