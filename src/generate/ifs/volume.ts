/** Tight bounds on an attractor, by branch and bound. A search that runs out of steps gives a looser bound, never a wrong one. */
import { vec3 } from "gl-matrix";
import {
  type Affine,
  apply,
  columnOf,
  compose,
  distanceBetween,
  IDENTITY,
  lengthOf,
  stretchOf,
} from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import type { Ball } from "../clearance.ts";
import type { Box } from "../geometry.ts";
import type { Attractor } from "./attractor.ts";

const MOST_STEPS = 20_000;
/** As shares of the first ball's radius. */
const [BOX_TOLERANCE, BALL_TOLERANCE] = [1e-9, 1e-4];
const [SAMPLE_POINTS, CENTRING_STEPS] = [300, 600];

/** How far a set reaches along a vector: the most that the vector's dot product with a point of it can be. */
export type Reach = (along: Vec3) => number;

export const reachOfBall =
  ({ center, radius }: Ball): Reach =>
  (along) =>
    vec3.dot(along, center) + radius * lengthOf(along);

export const reachOfBox =
  ({ min, max }: Box): Reach =>
  ([x, y, z]) =>
    Math.max(x * min[0], x * max[0]) + Math.max(y * min[1], y * max[1]) + Math.max(z * min[2], z * max[2]);

const pulledBack = (map: Affine, [x, y, z]: Vec3): Vec3 => [
  x * map[0]! + y * map[1]! + z * map[2]!,
  x * map[4]! + y * map[5]! + z * map[6]!,
  x * map[8]! + y * map[9]! + z * map[10]!,
];

export const reachOfImage =
  (map: Affine, reach: Reach): Reach =>
  (along) =>
    vec3.dot(along, columnOf(map, 3)) + reach(pulledBack(map, along));

export const boxOf = (reach: Reach): Box => ({
  min: [-reach([-1, 0, 0]), -reach([0, -1, 0]), -reach([0, 0, -1])],
  max: [reach([1, 0, 0]), reach([0, 1, 0]), reach([0, 0, 1])],
});

/** Of a seed and all its images under any chain of the maps, which `outer` is known to hold. It is short by at most `tolerance`. */
export const reachOfImages =
  (maps: Affine[], seed: Reach, outer: Reach, tolerance: number): Reach =>
  (direction) => {
    let reached = seed(direction);
    let open = [{ along: direction, start: 0, most: outer(direction) }];
    for (let steps = 0; open.length > 0 && steps < MOST_STEPS;) {
      // Of the cells that are turned alike, as all on one face of a sponge are, only the furthest can matter.
      const furthest = new Map<string, (typeof open)[number]>();
      for (const cell of open) {
        for (const map of maps) {
          const [along, start] = [pulledBack(map, cell.along), cell.start + vec3.dot(cell.along, columnOf(map, 3))];
          const most = start + outer(along);
          steps++;
          if (most <= reached + tolerance) continue;
          reached = Math.max(reached, start + seed(along));
          const key = along.join();
          if (start > (furthest.get(key)?.start ?? -Infinity)) furthest.set(key, { along, start, most });
        }
      }
      open = [...furthest.values()].filter(({ most }) => most > reached + tolerance);
      if (open.length * maps.length > MOST_STEPS) break;
    }
    return open.reduce((bound, { most }) => Math.max(bound, most), reached);
  };

export function tightBox({ maps, ball, points }: Attractor): Box {
  const seed: Reach = (along) => points.reduce((most, point) => Math.max(most, vec3.dot(along, point)), -Infinity);
  const plain = maps.map(({ map }) => map);
  // A rough box is quickly found, and then prunes the fine search far better than the ball does.
  const slack = 0.02 * ball.radius;
  const rough = reachOfImages(plain, seed, reachOfBall(ball), slack);
  const outer = reachOfBox(boxOf((along) => rough(along) + slack));
  return boxOf(reachOfImages(plain, seed, outer, BOX_TOLERANCE * ball.radius));
}

/** Moves ever smaller steps toward the furthest of some points, which tends to the centre of their least ball. */
function centerOfPoints(points: Vec3[], start: Vec3): Vec3 {
  const center: Vec3 = [...start];
  for (let step = 0; step < CENTRING_STEPS; step++) {
    let [furthest, most] = [center, 0];
    for (const point of points) {
      const squared = vec3.squaredDistance(point, center);
      if (squared > most) [furthest, most] = [point, squared];
    }
    vec3.lerp(center, center, furthest, 1 / (step + 4));
  }
  return center;
}

export function tightBall({ maps, points: seeds }: Attractor, { min, max }: Box): Ball {
  const middle = vec3.lerp([0, 0, 0], min, max, 0.5) as Vec3;
  const outer = distanceBetween(min, max) / 2;
  /** A bound on the attractor's distance from a point, and the points of it that were found furthest. */
  function radiusAbout(center: Vec3, found: Vec3[]): number {
    let [reached, open] = [0, [{ word: IDENTITY, most: distanceBetween(middle, center) + outer }]];
    for (let steps = 0; open.length > 0 && (steps += open.length * maps.length) < MOST_STEPS;) {
      const words = open.flatMap(({ word }) => maps.map(({ map }) => compose(word, map)));
      for (const point of words.map((word) => apply(word, seeds[0]!))) {
        if (distanceBetween(point, center) > 0.98 * reached) found.push(point);
        reached = Math.max(reached, distanceBetween(point, center));
      }
      open = words
        .map((word) => ({ word, most: distanceBetween(apply(word, middle), center) + stretchOf(word) * outer }))
        .filter(({ most }) => most > reached + BALL_TOLERANCE * outer);
    }
    return open.reduce((bound, { most }) => Math.max(bound, most), reached + BALL_TOLERANCE * outer);
  }

  // The box's own middle is best for a symmetric system. Each round learns which points a better centre must reach.
  const points = [...seeds];
  let best = { center: middle, radius: Infinity };
  for (let [round, center] = [0, middle]; round < 4; round++) {
    const found: Vec3[] = [];
    const radius = Math.min(radiusAbout(center, found), distanceBetween(middle, center) + outer);
    if (radius < best.radius) best = { center, radius };
    points.push(
      ...found.filter((_, at) => (found.length - 1 - at) % Math.ceil((4 * found.length) / SAMPLE_POINTS) === 0),
    );
    center = centerOfPoints(points, middle);
  }
  return best;
}
