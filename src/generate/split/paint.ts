import type { Vec3 } from "../../recipe/color.ts";
import { MAX_RADIANCE } from "../../recipe/limits.ts";
import type { Coat, Palette, Split } from "../../recipe/schema/recipe.ts";
import type { MaterialTable } from "../materials.ts";
import { rampOf } from "../palette.ts";
import { Draw, random } from "../random.ts";
import type { Cell } from "./cell.ts";

/** Gives a cell the index of its material. */
export type Painter = (cell: Cell) => number;

export function painterOf(rule: Split, materialName: string | undefined, materials: MaterialTable): Painter {
  const painters = rule.paint.map((coat) => coatPainter(coat, coat.material ?? materialName, materials));
  let bare: number | undefined;
  return (cell) => {
    for (let index = 0; index < painters.length; index++) {
      if (applies(rule.paint[index]!, index, cell, rule)) return painters[index]!(cell);
    }
    return (bare ??= materials.indexOf(materialName));
  };
}

function isSkin(cell: Cell, rule: Split): boolean {
  for (let axis = 0; axis < 3; axis++) {
    // Along an axis that is never cut, every cell spans the bounds.
    if (rule.axes[axis]! > 0 && (cell.min[axis] === rule.min[axis] || cell.max[axis] === rule.max[axis])) return true;
  }
  return false;
}

function applies(coat: Coat, index: number, cell: Cell, rule: Split): boolean {
  if (coat.deeperThan !== undefined && cell.depth <= coat.deeperThan) return false;
  if (coat.within && cell.distanceTo(coat.within) > 0) return false;
  if (coat.layer !== "any" && isSkin(cell, rule) !== (coat.layer === "skin")) return false;
  return random(coat.per === "cell" ? cell.key : cell.branch, Draw.coat + index) < coat.chance;
}

function positionOn(palette: Palette, cell: Cell): number {
  let position =
    palette.shift +
    palette.byBranch * random(cell.branch, Draw.palette) +
    palette.byCell * random(~cell.key, Draw.palette);
  for (let axis = 0; axis < 3; axis++) position += palette.byPosition[axis]! * cell.center(axis);
  return position;
}

function coatPainter(
  { palette, tint, glow }: Coat,
  materialName: string | undefined,
  materials: MaterialTable,
): Painter {
  const baseIndex = materials.indexOf(materialName);
  if (!palette && glow === 0) return () => baseIndex;
  const base = materials.list[baseIndex]!;
  const ramp = palette && rampOf(palette);
  const indices: number[] = [];
  return (cell) => {
    const step = ramp ? ramp.stepAt(positionOn(palette, cell)) : 0;
    if (indices[step] === undefined) {
      const color = ramp?.colorOf(step) ?? base.color;
      const emission = base.emission.map((own, i) => Math.min(own + glow * color[i]!, MAX_RADIANCE)) as Vec3;
      indices[step] = materials.add({ ...base, color: tint ? color : base.color, emission });
    }
    return indices[step];
  };
}
