/** A system's materials, and which one a leaf has. `ifs/placed.wgsl` has the same rule, for the implicit walk. */
import { vec3 } from "gl-matrix";
import { linearOf, type Vec3 } from "../../recipe/color.ts";
import { clamp } from "../../recipe/numbers.ts";
import { glowing, type MaterialTable } from "../materials.ts";
import { type Cell, type Lottery, lotteryOf, wins } from "./cells.ts";
import type { System } from "./system.ts";

const BLEND_STEPS = 48;
/** A map that flattens everything, as a fern's stem does, still gets some of the palette. */
const LEAST_SQUEEZE = 0.05;

export interface Paint {
  /** Its materials are `steps` plain ones, and then, if any leaf glows, as many that do. */
  firstMaterial: number;
  steps: number;
  glow: Lottery;
  /** For each map: its own place on the palette, and the start and width of the share that its paths take. */
  shades: Vec3[];
}

/** Blended on square roots, which is near enough to how the eye sees it. */
function colorAt(swatches: Vec3[], shade: number, isBlended: boolean): Vec3 {
  if (!isBlended) return swatches[Math.floor(shade * swatches.length)]!;
  const place = shade * (swatches.length - 1);
  const [low, high] = [Math.floor(place), Math.ceil(place)].map((at) => swatches[at]!.map(Math.sqrt) as Vec3);
  const root = vec3.lerp([0, 0, 0], low!, high!, place % 1);
  return vec3.multiply(root, root, root) as Vec3;
}

export function paintOf({ rule, maps }: System, own: string | undefined, table: MaterialTable, seed: number): Paint {
  const { swatches, blend, materials, glow, glowChance } = rule.paint;
  const bases = (materials.length ? materials : [own]).map((name) => table.list[table.indexOf(name)]!);
  const colors = swatches.map((swatch) => linearOf(swatch));
  const steps =
    bases.length *
    (blend && colors.length > 1 ? Math.ceil(Math.max(BLEND_STEPS, colors.length) / bases.length) : colors.length || 1);
  const plain = Array.from({ length: steps }, (_, step) => {
    const base = bases[Math.floor((step * bases.length) / steps)]!;
    return { ...base, color: colors.length ? colorAt(colors, (step + 0.5) / steps, blend) : base.color };
  });
  const firstMaterial = table.list.length;
  for (const material of plain) table.add(material);
  for (const material of glowChance > 0 ? plain : []) table.add(glowing(material, material.color, glow));

  // Shares by area spread the palette evenly over the leaves.
  const areas = maps.map(({ stretch, squeeze }) => Math.max(stretch * Math.max(squeeze, LEAST_SQUEEZE), 1e-9));
  const total = areas.reduce((sum, area) => sum + area);
  let start = 0;
  const shades = maps.map(({ index }, at): Vec3 => {
    const share = areas[at]! / total;
    return [(index + 0.49) / rule.maps.length, (start += share) - share, share];
  });
  return { firstMaterial, steps, glow: lotteryOf(seed, glowChance), shades };
}

export function materialOf(
  leaf: Cell,
  { rule: { paint: rule } }: System,
  { firstMaterial, steps, glow, shades }: Paint,
): number {
  let [mapShade, pathShade, glowKey] = [0.5, 0.5, leaf.key];
  for (let cell = leaf; cell.parent; cell = cell.parent) {
    const shade = shades[cell.map]!;
    if (cell.depth >= Math.min(rule.mapLevel, leaf.depth)) mapShade = shade[0];
    pathShade = shade[1] + shade[2] * pathShade;
    if (cell.depth === rule.glowDepth) glowKey = cell.key;
  }
  const shade = rule.by === "map" ? mapShade : rule.by === "path" ? pathShade : ((leaf.depth - 0.49) / rule.levels) % 1;
  return firstMaterial + clamp(Math.floor(shade * steps), 0, steps - 1) + (wins(glowKey, glow) ? steps : 0);
}
