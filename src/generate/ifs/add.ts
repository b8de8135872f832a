import { MAX_SYSTEMS } from "../../../shaders/ifs/system.wgsl";
import { PLACED_SYSTEM } from "../../../shaders/shapes/kinds.wgsl";
import type { Vec3 } from "../../recipe/color.ts";
import { MAX_COORDINATE } from "../../recipe/limits.ts";
import { formatCount, Refusal } from "../../recipe/refusal.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import { type Box, UNIT_BOX } from "../geometry.ts";
import type { Workshop } from "../workshop.ts";
import { ifsJob, type ImplicitJob, isFinal } from "./job.ts";
import { addExactLeaves, addLooseLeaves, exactLeaves } from "./leaves.ts";
import { boxOf, reachOfBox, reachOfImage } from "./volume.ts";
import { addVolumes } from "./volumes.ts";

/** Of a system that the implicit walk cannot draw. */
const MOST_LEAVES = 150_000;

function addWalkable(job: ImplicitJob, { min, max }: Box, workshop: Workshop): void {
  const { geometry, systems, loose, share } = workshop;
  const { mostLeaves, cutsShort } = workshop.expansion;
  const hull = { min: min.map(Math.fround) as Vec3, max: max.map(Math.fround) as Vec3 };
  workshop.hulls.set(workshop.objectStarts.length - 1, hull);
  const leaves = exactLeaves(job, cutsShort ? share * mostLeaves : mostLeaves - loose.length);
  if (cutsShort || leaves.every((cell) => isFinal(cell, job))) return addExactLeaves(job, leaves, workshop);
  if (systems.size === MAX_SYSTEMS) return addExactLeaves(job, exactLeaves(job, share * MOST_LEAVES), workshop);
  const node = geometry.addShape(PLACED_SYSTEM, min, max, job.paint.firstMaterial);
  workshop.roots.push(node);
  workshop.placements.set(node, job.system.toScene);
  systems.set(node, job);
}

/** @param number Which of the scene's systems this is. */
export function addIfs(rule: Ifs, material: string | undefined, number: number, workshop: Workshop): void {
  if (rule.maps.length === 0) return;
  const job = ifsJob(rule, material, number, workshop);
  const { system, implicit } = job;
  const bounds = boxOf(reachOfImage(system.toScene, implicit?.hull ?? reachOfBox(UNIT_BOX)));
  if (![...bounds.min, ...bounds.max].every((at) => Math.abs(at) <= 2 * MAX_COORDINATE))
    throw new Refusal(
      `The system reaches further than ${formatCount(MAX_COORDINATE)} from the origin. Widen or remove its frame.`,
    );
  if (implicit) addWalkable({ ...job, implicit }, bounds, workshop);
  else addLooseLeaves(job, workshop.share * MOST_LEAVES, workshop);
  addVolumes(job, material, workshop);
}
