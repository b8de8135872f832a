/** Each shape as one of three solids under an affine map, which is how exports draw them. */
import { BOX, CYLINDER, PLACED_BOX, ROUNDED_BOX, ROUNDING_STEPS } from "../../shaders/shapes/kinds.wgsl";
import { type Affine, columnOf, fromColumns, scaling } from "../recipe/affine.ts";
import type { Vec3 } from "../recipe/color.ts";
import { counted } from "../recipe/refusal.ts";
import { generate } from "./generate.ts";
import { centerOf, familyOf, halfOf, variantOf } from "./geometry.ts";
import type { SceneRecipe, Workshop } from "./workshop.ts";

/** Of each system that is walked implicitly when it is rendered. */
const MOST_LEAVES = 1_000_000;

export interface Solid {
  /** From -1 to 1 on each axis. The cylinder lies along Y. */
  form: "cube" | "ball" | "cylinder";
  toScene: Affine;
  /** For a rounded box, which is a ball pulled apart: how far each eighth of it is moved out. */
  core?: Vec3;
}

export function solidOf({ geometry, placements }: Workshop, shape: number): Solid {
  const [family, variant] = [familyOf(geometry.kind(shape)), variantOf(geometry.kind(shape))];
  const form = family === BOX || family === PLACED_BOX ? "cube" : family === CYLINDER ? "cylinder" : "ball";
  const placement = placements.get(shape);
  if (placement) return { form, toScene: placement };
  const bounds = geometry.corners(shape);
  const [center, half] = [centerOf(bounds), halfOf(bounds)];
  if (family === ROUNDED_BOX) {
    const radius = (Math.min(...half) * variant) / ROUNDING_STEPS;
    return {
      form,
      toScene: scaling([radius, radius, radius], center),
      core: half.map((side) => side - radius) as Vec3,
    };
  }
  const square = scaling(half, center);
  if (family !== CYLINDER) return { form, toScene: square };
  const along = (step: number) => columnOf(square, (variant + step) % 3);
  return { form, toScene: fromColumns(along(2), along(0), along(1), center) };
}

/** The scene with every system expanded, and a line for each that says how far. */
export function generateSolids(recipe: SceneRecipe): { workshop: Workshop; notes: string[] } {
  const workshop = generate(recipe, { mostLeaves: MOST_LEAVES, cutsShort: true });
  const noteOf = (depth: number) =>
    `The fractal is expanded to ${counted(depth, "level")}: as deep as it goes within the limit on shapes.`;
  return { workshop, notes: workshop.depths.map(noteOf) };
}
