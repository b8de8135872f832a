import { MAX_SYSTEMS } from "../../../shaders/ifs/system.wgsl";
import { PLACED_SYSTEM } from "../../../shaders/shapes/kinds.wgsl";
import { MAX_COORDINATE } from "../../recipe/limits.ts";
import { formatCount, Refusal } from "../../recipe/refusal.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import { UNIT_BOX } from "../geometry.ts";
import type { Workshop } from "../workshop.ts";
import { ifsJob } from "./job.ts";
import { addLeaves } from "./leaves.ts";
import { boxOf, reachOfBox, reachOfImage } from "./volume.ts";
import { addVolumes } from "./volumes.ts";

/** Of a system that the implicit walk cannot draw. */
const MOST_LEAVES = 150_000;

/** @param number Which of the scene's systems this is. */
export function addIfs(rule: Ifs, material: string | undefined, number: number, workshop: Workshop): void {
  if (rule.maps.length === 0) return;
  const job = ifsJob(rule, material, number, workshop);
  const { system, implicit, paint } = job;
  const { geometry, systems, expansion } = workshop;
  const { min, max } = boxOf(reachOfImage(system.toScene, implicit?.hull ?? reachOfBox(UNIT_BOX)));
  if (![...min, ...max].every((at) => Math.abs(at) <= 2 * MAX_COORDINATE))
    throw new Refusal(
      `The system reaches further than ${formatCount(MAX_COORDINATE)} from the origin. Widen or remove its frame.`,
    );

  if (implicit && !expansion && systems.size < MAX_SYSTEMS) {
    const node = geometry.addShape(PLACED_SYSTEM, min, max, paint.firstMaterial);
    workshop.roots.push(node);
    workshop.placements.set(node, system.toScene);
    systems.set(node, { ...job, implicit });
  } else {
    const depth = addLeaves(job, implicit && expansion ? expansion.mostLeaves : MOST_LEAVES, workshop);
    expansion?.depths.push(depth);
  }
  addVolumes(job, material, workshop);
}
