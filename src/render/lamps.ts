/** Decides whether sampling lamps pays in one picture. Either way, it converges to the same. */
import type { Size } from "../compute/device.ts";
import { distanceBetween } from "../recipe/affine.ts";
import type { Vec3 } from "../recipe/color.ts";
import { poseOf, viewHeightAtTarget } from "./camera.ts";
import type { Shot } from "./shot.ts";
import { skyLuminance } from "./sky.ts";

/** In a view that reaches this many times as far as the lamps do, bounces seldom find them. */
const WIDEST_VIEW = 3;
/** Up to this many times as bright as the sky, a lamp adds little to the noise that the sky makes. */
const FAINT = 3;

/** It does not pay where tangled lamps fill the view, and are either crowded or faint. */
export function samplesLamps({ recipe: { camera, sky }, scene, panorama }: Shot, size: Size): boolean {
  const { features, crowd, extent } = scene;
  const aside = distanceBetween(poseOf(camera, extent, size).target, crowd.center as Vec3);
  const fillView = aside + viewHeightAtTarget(camera, extent, size) / 2 < WIDEST_VIEW * crowd.lampReach;
  const areEasilyFound = crowd.radiusSquared > 0 || crowd.glow < FAINT * skyLuminance(sky, panorama);
  return features.HAS_LAMPS && !(crowd.isTangled && fillView && areEasilyFound);
}
