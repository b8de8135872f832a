import { axisIndex } from "../recipe/axes.ts";
import { MAX_FRACTALS, MAX_SCATTERS, MAX_SHAPES } from "../recipe/limits.ts";
import { blaming, formatCount, Refusal } from "../recipe/refusal.ts";
import type { SceneObject } from "../recipe/schema/recipe.ts";
import { addIfs } from "./ifs/add.ts";
import { addScatter } from "./scatter.ts";
import { addCylinder, addFrame, addRounded } from "./shapes.ts";
import { addSplit } from "./split/divide.ts";
import { splitJob } from "./split/job.ts";
import { type Expansion, type SceneRecipe, type Workshop, workshopFor } from "./workshop.ts";

const FLOOR_THICKNESS = 1;

function addSingle(object: SceneObject, { geometry, materials, floors }: Workshop): number {
  const { box, sphere, rounded, cylinder, frame, floor } = object;
  const material = materials.indexOf(object.material);
  if (box) return geometry.addBox(box.min, box.max, material);
  if (sphere) return geometry.addSphere(sphere.center, sphere.radius, material);
  if (rounded) return addRounded(geometry, rounded.min, rounded.max, material, rounded);
  if (frame) return addFrame(geometry, frame.min, frame.max, material, frame);
  if (cylinder) {
    const { center, radius, height, axis } = cylinder;
    const corner = (side: number) =>
      center.map((at, index) => at + side * (index === axisIndex(axis) ? height / 2 : radius));
    return addCylinder(geometry, corner(-1), corner(1), material, { cylinderAxis: axis });
  }
  const { level, size } = floor!;
  const slab = geometry.addBox([-size / 2, level - FLOOR_THICKNESS, -size / 2], [size / 2, level, size / 2], material);
  floors.add(slab);
  return slab;
}

/** Scattered spheres come last, since they give way to everything else. */
export function inOrderOfGeneration(objects: SceneObject[]): { object: SceneObject; index: number }[] {
  const all = objects.map((object, index) => ({ object, index }));
  return [...all.filter(({ object }) => !object.scatter), ...all.filter(({ object }) => object.scatter)];
}

/** What is known to be too much is refused before any of it is done. */
function checkWork(objects: SceneObject[]): void {
  if (objects.reduce((sum, { scatter }) => sum + (scatter?.count ?? 0), 0) > MAX_SHAPES)
    throw new Refusal(
      `The scene scatters more than ${formatCount(MAX_SHAPES)} spheres, which is the limit. Lower count ("Spheres").`,
    );
  if (objects.reduce((sum, { ifs }) => sum + Number(ifs !== undefined), 0) > MAX_FRACTALS)
    throw new Refusal(`The scene has more than ${formatCount(MAX_FRACTALS)} fractals, which is the limit.`);
  // Each scatter gives way to all that came before it.
  if (objects.reduce((sum, { scatter }) => sum + Number(scatter !== undefined), 0) > MAX_SCATTERS)
    throw new Refusal(`The scene has more than ${MAX_SCATTERS} sets of scattered spheres, which is the limit.`);
}

/** Rays are quicker in the ordinary tree, and this many leaves are built quickly enough to follow a slider. */
export const FOR_TRACING: Expansion = { mostLeaves: 10_000 };

/** A pure function of the recipe: the same geometry, bit for bit, in every engine. */
export function generate(recipe: SceneRecipe, expansion?: Expansion): Workshop {
  checkWork(recipe.objects);
  const workshop = workshopFor(recipe, expansion);
  // Objects are numbered within their kind, so that adding a floor does not reshuffle a split box.
  let [splits, systems, scatters] = [0, 0, 0];
  for (const { object, index } of inOrderOfGeneration(recipe.objects)) {
    const { split, ifs, scatter, material } = object;
    workshop.objectStarts.push(workshop.geometry.nodeCount);
    if (split) addSplit(splitJob(split, material, splits++, workshop));
    else if (ifs) blaming(`objects[${index}].ifs`, () => addIfs(ifs, material, systems++, workshop));
    else if (scatter) addScatter(scatter, material, scatters++, workshop);
    else workshop.roots.push(addSingle(object, workshop));
  }
  return workshop;
}
