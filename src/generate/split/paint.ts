import { clamp } from "../../recipe/numbers.ts";
import type { Coat, Palette, Split } from "../../recipe/schema/recipe.ts";
import { glowing, type MaterialTable } from "../materials.ts";
import { MOST_STEPS, rampOf } from "../palette.ts";
import { Draw, random } from "../random.ts";
import { distanceTo } from "../region.ts";
import type { Cell } from "./cell.ts";
import { isOnRim } from "./outline.ts";
import type { Rules } from "./rules.ts";

/** A cell of this size glows exactly as much as its coat says. */
const PLAIN_SIZE = 0.1;
/** Sizes are sorted into this many classes for each doubling, so that cells share materials. */
const CLASSES_PER_OCTAVE = 3;
const MOST_CLASSES = 60;

/** Gives a cell the index of its material. */
export type Painter = (cell: Cell) => number;

export function painterOf(rules: Rules, materialName: string | undefined, materials: MaterialTable): Painter {
  const { paint } = rules.rule;
  const painters = paint.map((coat) =>
    coatPainter(coat, rules, materials.indexOf(coat.material ?? materialName), materials),
  );
  let bare: number | undefined;
  return (cell) => {
    if (cell.material !== undefined) return materials.indexOf(cell.material);
    for (let index = 0; index < painters.length; index++)
      if (applies(paint[index]!, index, cell, rules)) return painters[index]!(cell);
    return (bare ??= materials.indexOf(materialName));
  };
}

/** Along an axis that is never cut, every cell spans the bounds, so only the others count. */
function isSkin(cell: Cell, { axes, min, max }: Split): boolean {
  return axes.some((weight, axis) => weight > 0 && (cell.min[axis] === min[axis] || cell.max[axis] === max[axis]));
}

const LAYERS: Record<Coat["layer"], (cell: Cell, rules: Rules) => boolean> = {
  any: () => true,
  skin: (cell, { rule }) => isSkin(cell, rule),
  core: (cell, { rule }) => !isSkin(cell, rule),
  rim: isOnRim,
  inner: (cell, rules) => !isOnRim(cell, rules),
};

function applies(coat: Coat, index: number, cell: Cell, rules: Rules): boolean {
  const { streams } = rules;
  if (coat.deeperThan > 0 && cell.depth <= coat.deeperThan) return false;
  if (coat.within && distanceTo(coat.within, cell.center, streams.form) > 0) return false;
  return (
    random(streams.color, coat.per === "cell" ? cell.key : cell.branch, Draw.coat + index) < coat.chance &&
    LAYERS[coat.layer](cell, rules)
  );
}

/** The geometric mean of a box's sides along the axes that are cut. */
function meanSide(size: ArrayLike<number>, { axes }: Split): number {
  let [product, count] = [1, 0];
  for (let axis = 0; axis < 3; axis++) if (axes[axis]! > 0) [product, count] = [product * size[axis]!, count + 1];
  return Math.max(count ? product ** (1 / count) : 1, 1e-12);
}

function positionOn(palette: Palette, cell: Cell, { rule, streams }: Rules): number {
  let position = palette.shift + palette.byOrder * (cell.order + cell.orderSpan / 2);
  position +=
    palette.byBranch * random(streams.color, cell.branch, Draw.branchColor) +
    palette.byCell * random(streams.color, cell.key, Draw.cellColor);
  position += (palette.byDepth * (cell.depth - rule.minDepth)) / Math.max(rule.maxDepth - rule.minDepth + 1, 1);
  if (palette.bySize !== 0) {
    const whole = meanSide(
      rule.max.map((high, axis) => high - rule.min[axis]!),
      rule,
    );
    position += palette.bySize * (1 + Math.log10(meanSide(cell.size, rule) / whole) / 3);
  }
  const { center } = cell;
  for (let axis = 0; axis < 3; axis++) position += palette.byPosition[axis]! * center[axis]!;
  return position;
}

function coatPainter(
  { palette, tint, glow, glowBySize }: Coat,
  rules: Rules,
  baseIndex: number,
  materials: MaterialTable,
): Painter {
  if (!palette && glow === 0) return () => baseIndex;
  const base = materials.list[baseIndex]!;
  const ramp = palette && rampOf(palette);
  const indices = new Map<number, number>();
  return (cell) => {
    const step = ramp ? ramp.stepAt(positionOn(palette, cell, rules)) : 0;
    const octaves = glow > 0 && glowBySize !== 0 ? Math.log2(meanSide(cell.size, rules.rule) / PLAIN_SIZE) : 0;
    const sizeClass = clamp(Math.round(CLASSES_PER_OCTAVE * octaves), -MOST_CLASSES, MOST_CLASSES);
    const key = step + MOST_STEPS * sizeClass;
    let index = indices.get(key);
    if (index === undefined) {
      const color = ramp?.colorOf(step) ?? base.color;
      const strength = glow * 2 ** ((glowBySize * sizeClass) / CLASSES_PER_OCTAVE);
      indices.set(
        key,
        (index = materials.add(glowing({ ...base, color: tint ? color : base.color }, color, strength))),
      );
    }
    return index;
  };
}
