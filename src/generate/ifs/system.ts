/** A system's maps and volume, moved to a space in which the volume is centred and its longest side runs from -1 to 1. */
import {
  type Affine,
  columnOf,
  compose,
  fromColumns,
  IDENTITY,
  inverseOf,
  lengthOf,
  scaling,
  stretchOf,
} from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import { type Box, centerOf, halfOf } from "../geometry.ts";
import { attractorOf } from "./attractor.ts";
import { tightBall, tightBox } from "./volume.ts";

/** An attractor that lies in a plane or on a line is given this share of its length as its thickness. */
const THINNEST = 0.02;
const Z_UP = fromColumns([1, 0, 0], [0, 0, -1], [0, 1, 0], [0, 0, 0]);

export interface SystemMap {
  map: Affine;
  /** Among the recipe's maps. */
  index: number;
  /** The most and the least that it multiplies a length by; within its plane, if the system is flat. */
  stretch: number;
  squeeze: number;
}

export interface System {
  rule: Ifs;
  maps: SystemMap[];
  /** Of the root volume. */
  half: Vec3;
  toScene: Affine;
  /** Whether leaves keep the whole thickness. */
  isRelief: boolean;
}

/** A box with a size on all its axes. Round a single point, it is a unit cube. */
function solid(box: Box): Box {
  const [center, half] = [centerOf(box), halfOf(box)];
  const longest = Math.max(...half);
  const least = longest > 1e-9 * (1 + lengthOf(center)) ? THINNEST * longest : 0.5;
  const side = (sign: number, own: Vec3) =>
    own.map((at, axis) => (half[axis]! < least ? center[axis]! + sign * least : at));
  return { min: side(-1, box.min) as Vec3, max: side(1, box.max) as Vec3 };
}

/** The box, in the maps' own space, that is placed in the scene. */
export const frameOf = (rule: Ifs): Box => solid(rule.frame ?? tightBox(attractorOf(rule)));

/** From the maps' own space to the scene. */
export function placingOf({ size, base, up, flat, thickness, shape }: Ifs, frame: Box): Affine {
  const [center, half] = [centerOf(frame), halfOf(frame)];
  const scale = size / 2 / Math.max(half[0], half[1], flat ? 0 : half[2]);
  const lift = up === "y" ? scale * half[1] : !flat ? scale * half[2] : shape === "box" ? thickness / 2 : 0;
  return compose(
    scaling([scale, scale, scale], [base[0], base[1] + lift, base[2]]),
    up === "z" ? Z_UP : IDENTITY,
    scaling([1, 1, 1], [-center[0], -center[1], flat ? 0 : -center[2]]),
  );
}

export function systemOf(rule: Ifs): System {
  const attractor = attractorOf(rule);
  const tight = tightBox(attractor);
  const box = solid(tight);
  const ball = rule.shape === "sphere" ? tightBall(attractor, tight) : undefined;
  const unit = Math.max(ball?.radius ?? 0, ...halfOf(box));
  const fromUnit = scaling([unit, unit, unit], ball?.center ?? centerOf(box));
  const toScene = compose(placingOf(rule, rule.frame ? solid(rule.frame) : box), fromUnit);
  const isRelief = rule.flat && !ball;
  const half = ball ? ([1, 1, 1] as Vec3) : (halfOf(box).map((side) => side / unit) as Vec3);
  if (isRelief) half[2] = rule.thickness / 2 / lengthOf(columnOf(toScene, 2));

  const maps = attractor.maps.map(({ map: own, index }) => {
    const map = compose(inverseOf(fromUnit)!, own, fromUnit);
    const stretch = stretchOf(map);
    const round = rule.flat ? map.with(10, stretch) : map;
    const inverse = inverseOf(round);
    return {
      map: isRelief ? map.with(10, 1) : round,
      index,
      stretch,
      squeeze: inverse ? 1 / stretchOf(inverse) || 0 : 0,
    };
  });
  return { rule, maps, half, toScene, isRelief };
}

/** How far rounding may move a ray in the implicit walk, in the scene's units. It grows with size and with distance. */
export function fuzzOf(toScene: Affine): number {
  const lengthIn = (column: number) => lengthOf(columnOf(toScene, column));
  const size = Math.max(lengthIn(0), lengthIn(1), lengthIn(2));
  return 2e-6 * size + 2.5e-7 * lengthIn(3);
}
