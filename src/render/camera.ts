import { vec3 } from "gl-matrix";
import { type Camera, FISHEYE, ORTHOGRAPHIC, PANORAMIC, PERSPECTIVE } from "../../shaders/camera/camera.wgsl";
import type { Size } from "../compute/device.ts";
import type { Box } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { plus } from "../recipe/vector.ts";
import { directionOf, frameAlong, radians } from "./frame.ts";

export interface Pose {
  position: Vec3;
  target: Vec3;
}

const PROJECTIONS = { perspective: PERSPECTIVE, orthographic: ORTHOGRAPHIC, fisheye: FISHEYE, panorama: PANORAMIC };
const NEAREST_FOCUS = 1e-9;
const FRAMING_DIRECTION = directionOf(38, 26);

/** Half the width and height of the picture: one unit ahead of the camera, or for a fisheye in radians. */
export function viewExtent(
  { fov, minAspect, projection }: Recipe["camera"],
  { width, height }: Size,
): [number, number] {
  const aspect = width / height;
  const halfAngle = radians(fov) / 2;
  const halfHeight = (projection === "fisheye" ? halfAngle : Math.tan(halfAngle)) * Math.max(minAspect / aspect, 1);
  return [halfHeight * aspect, halfHeight];
}

/** Where the camera is. With no position of its own, it stands back until the whole scene is in view. */
export function poseOf(camera: Recipe["camera"], { min, max }: Box, size: Size): Pose {
  if (camera.position) return { position: camera.position, target: camera.target ?? [0, 0, 0] };
  const center = vec3.lerp([0, 0, 0], min, max, 0.5) as Vec3;
  const target = camera.target ?? center;
  const radius = vec3.distance(min, max) / 2 + vec3.distance(center, target) || 1;
  const distance = radius / Math.sin(Math.atan(Math.min(...viewExtent(camera, size))));
  return { position: plus(target, FRAMING_DIRECTION, distance), target };
}

export function cameraUniform(camera: Recipe["camera"], extent: Box, size: Size): Camera & { targetDepth: number } {
  const { projection } = camera;
  const { position, target } = poseOf(camera, extent, size);
  const [x, y, z] = vec3.subtract([0, 0, 0], target, position) as Vec3;
  const targetDepth = Math.hypot(x, y, z);
  const isFlat = projection === "perspective" || projection === "orthographic";
  return {
    position,
    projection: PROJECTIONS[projection],
    frame: frameAlong(projection === "panorama" ? [x, 0, x || z ? z : -1] : [x, y, z]),
    extent: viewExtent(camera, size).map((half) => half * (projection === "orthographic" ? targetDepth : 1)),
    aperture: isFlat ? camera.aperture : 0,
    // A lens focused on itself would divide by zero.
    focus: Math.max(camera.focus || targetDepth, NEAREST_FOCUS),
    blades: camera.blades,
    bladeTurn: 0.25 + camera.bladeAngle / 360,
    targetDepth,
  };
}

export const hasOptics = ({ projection, aperture }: Recipe["camera"]) => projection !== "perspective" || aperture > 0;

/** The height of the picture, in the scene's units, at the camera's target. */
export function viewHeightAtTarget(camera: Recipe["camera"], extent: Box, size: Size): number {
  const halfHeight = camera.projection === "panorama" ? Math.PI / 2 : viewExtent(camera, size)[1];
  return 2 * halfHeight * cameraUniform(camera, extent, size).targetDepth;
}

/** Where a point shows, from -1 to 1 across the picture and up it. Behind a flat camera, it shows nowhere. */
export function placeOf({ position, frame, extent, projection }: Camera, point: Vec3): [number, number] | undefined {
  const offset = vec3.subtract([0, 0, 0], point, position as Vec3);
  const [x, y, z] = Array.from(frame, (axis) => vec3.dot(offset, axis as Vec3)) as Vec3;
  if (projection === PANORAMIC) return [Math.atan2(x, z) / Math.PI, (2 * Math.atan2(y, Math.hypot(x, z))) / Math.PI];
  if (projection !== FISHEYE && z <= 0) return undefined;
  const aside = Math.hypot(x, y) || 1e-30;
  const scale = projection === FISHEYE ? Math.atan2(aside, z) / aside : projection === ORTHOGRAPHIC ? 1 : 1 / z;
  return [(scale * x) / extent[0]!, (scale * y) / extent[1]!];
}
