/** Decides whether the implicit walk can draw a system, and works out what it needs. */
import { PATH_BITS } from "../../../shaders/ifs/system.wgsl";
import { type Affine, columnOf, lengthOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import type { Box } from "../geometry.ts";
import { fuzzOf, type System } from "./system.ts";
import { boxOf, type Reach, reachOfBall, reachOfBox, reachOfImage, reachOfImages } from "./volume.ts";

/** A map that shrinks less than this makes a deep, thin tree. */
const MOST_STRETCH = 0.8;
const MOST_MAPS = 256;
/** The most that the maps' volumes may add up to, and that their boxes may overlap, as shares of the whole. */
const [MOST_FILL, MOST_OVERLAP] = [1.05, 0.6];
/** The most of its box that a map may share with one other. */
const MOST_LIKENESS = 0.7;
/** A leaf is at least this many times as thick as rounding is coarse. */
const LEAST_FUZZES = 12;
/** Where precision or the path code ends the detail before this size, an expanded system is the finer. */
const COARSEST_LIMIT = 1 / 256;
const HULL_TOLERANCE = 1e-3;
/** Of shrinkage, in each halving. */
const STEPS = 1024;

export interface Implicit {
  bitsPerMap: number;
  maxDepth: number;
  maxShrinkage: number;
  /** For each map. */
  shrinkages: number[];
  /** For each map, the box round all the leaves that can come of it. */
  boxes: Box[];
  hull: Reach;
}

/** Minus the binary logarithm of a number up to 1, in STEPS, by squaring: `Math.log` differs between engines. */
function shrinkageOf(share: number): number {
  let [rest, halvings] = [1 / Math.max(share, 1e-30), 0];
  for (; rest >= 2; rest /= 2) halvings++;
  for (let digit = 0.5; digit * STEPS >= 0.5; digit /= 2) {
    rest *= rest;
    if (rest >= 2) [rest, halvings] = [rest / 2, halvings + digit];
  }
  return Math.round(halvings * STEPS);
}

function hullOf({ maps, half, rule, isRelief }: System): Reach {
  const corners = { min: half.map((side) => -side) as Vec3, max: half };
  const own = rule.shape === "sphere" ? reachOfBall({ center: [0, 0, 0], radius: 1 }) : reachOfBox(corners);
  const holdsImage = (map: Affine, stretch: number) => {
    if (rule.shape === "sphere") return lengthOf(columnOf(map, 3)) + stretch <= 1;
    const { min, max } = boxOf(reachOfImage(map, own));
    return half.every((side, axis) => Math.max(-min[axis]!, max[axis]!) <= side + 1e-7);
  };
  if (maps.every(({ map, stretch }) => holdsImage(map, stretch))) return own;
  // A turned copy of the volume sticks out of it, and so do that copy's copies. A relief's all have one thickness.
  const plain = maps.map(({ map }) => (isRelief ? map.with(10, 0) : map));
  const radii = maps.map(({ map, stretch }) => lengthOf(columnOf(map, 3)) / (1 - stretch));
  const outer = reachOfBall({ center: [0, 0, 0], radius: Math.max(Math.sqrt(3), ...radii) });
  const all = reachOfImages(plain, own, outer, HULL_TOLERANCE);
  return ([x, y, z]) =>
    isRelief ? all([x, y, 0]) + HULL_TOLERANCE * lengthOf([x, y, 0]) + own([0, 0, z]) : all([x, y, z]) + HULL_TOLERANCE;
}

function overlapHeavily(boxes: Box[]): boolean {
  const common = (a: Box, b: Box) =>
    a.min.reduce(
      (volume, low, axis) => volume * Math.max(Math.min(a.max[axis]!, b.max[axis]!) - Math.max(low, b.min[axis]!), 0),
      1,
    );
  const volumes = boxes.map((box) => common(box, box));
  let shared = 0;
  for (let i = 0; i < boxes.length; i++) {
    for (let j = 0; j < i; j++) {
      const both = common(boxes[i]!, boxes[j]!);
      // Two maps that are nearly one would double a ray's work at every level.
      if (both > MOST_LIKENESS * Math.max(volumes[i]!, volumes[j]!)) return true;
      shared += both;
    }
  }
  return shared > MOST_OVERLAP * volumes.reduce((sum, volume) => sum + volume);
}

export function implicitOf(system: System): Implicit | undefined {
  const { maps, rule, half, toScene } = system;
  const sizeOf = ({ stretch, squeeze }: (typeof maps)[number]) =>
    stretch * squeeze * (rule.flat ? 1 : Math.sqrt(stretch * squeeze));
  if (rule.maxDepth === 0 || maps.length > MOST_MAPS) return undefined;
  if (maps.some(({ stretch, squeeze }) => stretch > MOST_STRETCH || squeeze < 1e-3)) return undefined;
  if (maps.reduce((sum, map) => sum + sizeOf(map), 0) > MOST_FILL) return undefined;

  const shrinkages = maps.map(({ stretch }) => shrinkageOf(stretch));
  const thinnings = maps.map(({ squeeze }) => shrinkageOf(squeeze));
  const bitsPerMap = 32 - Math.clz32(Math.max(maps.length - 1, 1));
  const thinnest =
    (LEAST_FUZZES * fuzzOf(toScene)) / lengthOf(columnOf(toScene, 0)) / Math.min(...half.slice(0, rule.flat ? 2 : 3));
  const mostThinning = shrinkageOf(Math.min(thinnest, 1));
  // The last map of a path may take a cell past the limit.
  const byPrecision =
    (mostThinning - Math.max(...thinnings)) / Math.max(...thinnings.map((thin, at) => thin / shrinkages[at]!));
  const byCode = Math.floor(PATH_BITS / bitsPerMap) * Math.min(...shrinkages);
  const isShallow = rule.maxDepth * Math.max(...thinnings) <= mostThinning && rule.maxDepth * bitsPerMap <= PATH_BITS;
  const limit = isShallow ? Infinity : Math.floor(Math.min(byPrecision, byCode));
  const wanted = Math.min(shrinkageOf(rule.minSize), rule.maxDepth * Math.max(...shrinkages));
  if (limit < Math.min(wanted, shrinkageOf(COARSEST_LIMIT)) || wanted === 0) return undefined;

  const hull = hullOf(system);
  const boxes = maps.map(({ map }) => boxOf(reachOfImage(map, hull)));
  if (overlapHeavily(boxes)) return undefined;
  return { bitsPerMap, maxDepth: rule.maxDepth, maxShrinkage: Math.min(wanted, limit), shrinkages, boxes, hull };
}
