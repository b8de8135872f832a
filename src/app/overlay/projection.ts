/** Lines over the picture, as SVG paths in a box from -1 to 1. */
import { computed } from "@preact/signals-core";
import { vec3 } from "gl-matrix";
import { type Camera, ORTHOGRAPHIC } from "../../../shaders/camera/camera.wgsl";
import type { Box } from "../../generate/geometry.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { cameraUniform, placeOf } from "../../render/camera.ts";
import { recipe, report } from "../store.ts";
import { viewSize } from "../view.ts";

/** A line is drawn in pieces where a round projection bends it, or the camera's plane cuts it. */
const PIECES = 24;

export const viewCamera = computed(
  () => recipe.value && report.value && cameraUniform(recipe.value.camera, report.value.extent, viewSize.value),
);

export function linePath(camera: Camera, from: Vec3, to: Vec3): string {
  const ends = [placeOf(camera, from), placeOf(camera, to)];
  const isStraight = camera.projection <= ORTHOGRAPHIC && ends.every(Boolean);
  const places = isStraight
    ? ends
    : Array.from({ length: PIECES + 1 }, (_, step) =>
        placeOf(camera, vec3.lerp([0, 0, 0], from, to, step / PIECES) as Vec3),
      );
  const steps = places.map((place, step) => {
    const last = places[step - 1];
    // A panorama's edges meet behind the camera.
    const isJoined = place && last && (camera.projection <= ORTHOGRAPHIC || Math.abs(last[0] - place[0]) < 1);
    return place ? `${isJoined ? "L" : "M"}${place[0].toFixed(4)} ${(-place[1]).toFixed(4)}` : "";
  });
  return steps.join("");
}

/** @param cornerAt Gives a corner by three bits, one for each axis. */
export function edgesPath(camera: Camera, cornerAt: (bits: number) => Vec3): string {
  let path = "";
  for (let corner = 0; corner < 8; corner++)
    for (const bit of [1, 2, 4])
      if (!(corner & bit)) path += linePath(camera, cornerAt(corner), cornerAt(corner | bit));
  return path;
}

export const boxPath = (camera: Camera, { min, max }: Box) =>
  edgesPath(camera, (bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? max : min)[axis]!) as Vec3);

/** A dot, where lines have round ends. */
export const dotPath = (camera: Camera, point: Vec3) => linePath(camera, point, point);
