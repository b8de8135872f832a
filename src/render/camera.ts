import { vec3 } from "gl-matrix";
import type { Camera } from "../../shaders/camera/camera.wgsl";
import type { Size } from "../compute/device.ts";
import type { Vec3 } from "../recipe/color.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { directionOf, frameAlong, radians } from "./frame.ts";
import type { Extent } from "./scene.ts";

export interface Pose {
  position: Vec3;
  target: Vec3;
}

const FRAMING_DIRECTION = directionOf(38, 26);

/** Half the width and height of the picture, one unit ahead of the camera. */
export function viewExtent({ fov, minAspect }: Recipe["camera"], { width, height }: Size): [number, number] {
  const aspect = width / height;
  const halfHeight = Math.tan(radians(fov) / 2) * Math.max(minAspect / aspect, 1);
  return [halfHeight * aspect, halfHeight];
}

/** Where the camera is. With no position of its own, it stands back until the whole scene is in view. */
export function poseOf(camera: Recipe["camera"], { min, max }: Extent, size: Size): Pose {
  if (camera.position) return { position: camera.position, target: camera.target ?? [0, 0, 0] };
  const center = vec3.lerp([0, 0, 0], min, max, 0.5) as Vec3;
  const target = camera.target ?? center;
  const radius = vec3.distance(min, max) / 2 + vec3.distance(center, target) || 1;
  const distance = radius / Math.sin(Math.atan(Math.min(...viewExtent(camera, size))));
  return { position: vec3.scaleAndAdd([0, 0, 0], target, FRAMING_DIRECTION, distance) as Vec3, target };
}

export function cameraUniform(camera: Recipe["camera"], extent: Extent, size: Size): Camera {
  const { position, target } = poseOf(camera, extent, size);
  return {
    position,
    frame: frameAlong(vec3.subtract([0, 0, 0], target, position) as Vec3),
    extent: viewExtent(camera, size),
  };
}
