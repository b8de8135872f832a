import type { Vec3 } from "../recipe/color.ts";
import { NONE } from "./geometry.ts";
import type { Cell } from "./split/cell.ts";
import { foldOf } from "./split/copies.ts";
import { partOf } from "./split/cut.ts";
import { isVoid } from "./split/fill.ts";
import { type SplitJob, splitJob } from "./split/job.ts";
import { addLeaf } from "./split/leaf.ts";
import { planCut } from "./split/plan.ts";
import { type SceneRecipe, workshopFor } from "./workshop.ts";

export interface Branch {
  /** As an edit names it. */
  path: string;
  min: Vec3;
  max: Vec3;
}

export interface Lineage {
  /** The index of the split box among the recipe's objects. */
  object: number;
  /** From the whole box down to the leaf. */
  branches: Branch[];
}

function branchesTo(point: Vec3, job: SplitJob): Branch[] | undefined {
  const folds = point.map((at, axis) => foldOf(at, axis, job));
  const branchOf = (cell: Cell, path: string): Branch => {
    const ends = folds.map((fold, axis) => [fold.unfold(cell.min[axis]!), fold.unfold(cell.max[axis]!)]);
    return {
      path,
      min: ends.map((pair) => Math.min(...pair)) as Vec3,
      max: ends.map((pair) => Math.max(...pair)) as Vec3,
    };
  };
  const branches: Branch[] = [];
  for (let [cell, path] = [job.root, ""]; !isVoid(cell, job);) {
    branches.push(branchOf(cell, path));
    if (!planCut(cell, job)) {
      const { geometry } = job.workshop;
      const leaf = addLeaf(cell, job);
      const holds = ({ folded }: { folded: number }, axis: number) =>
        Math.fround(folded) >= geometry.min(leaf, axis) && Math.fround(folded) <= geometry.max(leaf, axis);
      return leaf !== NONE && folds.every(holds) ? branches : undefined;
    }
    let index = 0;
    while (partOf(cell, job, index).max[cell.axis]! < folds[cell.axis]!.folded && index < cell.slices - 1) index++;
    [cell, path] = [cell.child, path + index];
  }
  return undefined;
}

/** Finds the drawn leaf that holds a point by making only the cuts on the way to it, so a scene need not keep its cells. */
export function locate(recipe: SceneRecipe, point: Vec3): Lineage | undefined {
  const workshop = workshopFor(recipe);
  let splits = 0;
  for (const [object, { split, material }] of recipe.objects.entries()) {
    const branches = split && branchesTo(point, splitJob(split, material, splits++, workshop));
    if (branches) return { object, branches };
  }
  return undefined;
}
