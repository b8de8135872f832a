/** Finds whether some maps have an attractor, and a first ball that provably holds it. */
import { vec3 } from "gl-matrix";
import {
  type Affine,
  affineOf,
  apply,
  compose,
  distanceBetween,
  fixedPointOf,
  IDENTITY,
  stretchOf,
} from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { formatCount, Refusal } from "../../recipe/refusal.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import type { Ball } from "../clearance.ts";
import { groupOf, isSymmetry, noAttractor, type NumberedMap } from "./symmetry.ts";

/** With their symmetric copies. */
const MOST_MAPS = 4096;
const [MOST_WORDS, LONGEST_WORD] = [8192, 400];
/** The stronger the contraction, the tighter the ball; but the more words it takes. */
const CONTRACTIONS = [0.7, 0.95, 0.999];
const MOST_POINTS = 64;

export interface Attractor {
  /** Maps with the same attractor, with no symmetry and no repeat among them. */
  maps: NumberedMap[];
  ball: Ball;
  /** Some points of it. */
  points: Vec3[];
}

function distinctMaps({ maps, flat }: Pick<Ifs, "maps" | "flat">): NumberedMap[] {
  const all = maps.map((map, index) => ({ map: affineOf(map, flat), index }));
  const symmetries = all.filter(({ map }) => isSymmetry(map, flat));
  const others = all.filter((each) => !symmetries.includes(each));
  if (others.length === 0) throw noAttractor(0, "does not shrink, and nor does any other");
  const group = groupOf(symmetries, flat);
  if (group.length * others.length > MOST_MAPS)
    throw new Refusal(
      `With their symmetric copies there are more than ${formatCount(MOST_MAPS)} maps, which is the limit.`,
    );
  const distinct = new Map<string, NumberedMap>();
  for (const { map, index } of others) {
    for (const copy of group.map((symmetry) => compose(symmetry, map))) {
      const key = copy.map(Math.fround).join();
      if (!distinct.has(key)) distinct.set(key, { map: copy, index });
    }
  }
  return [...distinct.values()];
}

/**
 * Chains of maps that each shrink to `contraction`, and that every endless chain starts with one of.
 * A shear may stretch at first, and still shrink in the end. If there are none, it gives the map that is most to blame.
 */
function shrinkingWords(maps: NumberedMap[], contraction: number): Affine[] | NumberedMap {
  const words: Affine[] = [];
  const stretches = maps.map(({ map }) => stretchOf(map));
  function extend(word: Affine, length: number): boolean {
    if (length > 0 && stretchOf(word) <= contraction) return words.push(word) <= MOST_WORDS;
    return length < LONGEST_WORD && maps.every(({ map }) => extend(compose(word, map), length + 1));
  }
  if (extend(IDENTITY, 0)) return words;
  const grows = ({ map }: NumberedMap) => {
    let power = map;
    for (let squarings = 0; squarings < 10; squarings++) power = compose(power, power);
    return !(stretchOf(power) < 0.5);
  };
  return maps.find(grows) ?? maps[stretches.indexOf(Math.max(...stretches))]!;
}

export function attractorOf(rule: Pick<Ifs, "maps" | "flat">): Attractor {
  const maps = distinctMaps(rule);
  let words: Affine[] | NumberedMap = maps[0]!;
  for (const contraction of CONTRACTIONS) if (!Array.isArray(words)) words = shrinkingWords(maps, contraction);
  if (!Array.isArray(words)) throw noAttractor(words.index, "does not shrink in every direction");

  const stride = Math.ceil(words.length / MOST_POINTS);
  const points = words.filter((_, at) => at % stride === 0).map((word) => fixedPointOf(word)!);
  const center = points.reduce((sum, point) => vec3.scaleAndAdd(sum, sum, point, 1 / points.length) as Vec3, [0, 0, 0]);
  // Each word takes a ball of this radius into itself, so the ball holds the attractor.
  const radius = Math.max(...words.map((word) => distanceBetween(apply(word, center), center) / (1 - stretchOf(word))));
  return { maps, ball: { center, radius }, points };
}
