import { generate } from "../src/generate/generate.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { dot, randomStream, times } from "./random.ts";
import { renderRaw } from "./render.ts";

export const mapped = ({ scale = 1, x = [1, 0, 0], y = [0, 1, 0], z = [0, 0, 1], offset = [0, 0, 0] }, point, flat) =>
  [x, y, z].map((row, axis) => (flat && axis === 2 ? 0 : scale * dot(row, point) + offset[axis]));

/** Points of the attractor, by the chaos game. Maps that shrink less are chosen more often. */
export function chaosGame({ maps, flat }, count) {
  const random = randomStream(1);
  const weights = maps.map(
    ({ scale = 1, x = [1, 0, 0], y = [0, 1, 0] }) => 0.03 + scale ** 2 * Math.abs(x[0] * y[1] - x[1] * y[0]),
  );
  const choices = maps.flatMap((map, at) => Array(Math.ceil(100 * weights[at])).fill(map));
  let [point, map] = [[0, 0, 0], maps[0]];
  // Runs of one map reach the far corners, which independent draws almost never do.
  const next = () => (map = random.next() < 0.4 ? map : random.pick(choices));
  return times(count + 500, () => (point = mapped(next(), point, flat))).slice(500);
}

export const boundsOfPoints = (points) => ({
  min: [0, 1, 2].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), Infinity)),
  max: [0, 1, 2].map((axis) => points.reduce((most, point) => Math.max(most, point[axis]), -Infinity)),
});

/** Maps that turn, mirror, shear and overlap. */
export function randomMaps(random, count, flat = false) {
  return times(count, () => {
    const cross = (a, b) => a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
    const z = flat ? [0, 0, 1] : random.direction();
    const across = cross(z, random.direction());
    const x = across.map((value) => value / Math.hypot(...across));
    const [mirror, shear] = [random.pick([1, -1]), random.between(-0.2, 0.2)];
    const y = cross(z, x).map((value, axis) => mirror * value + shear * x[axis]);
    return { scale: random.between(0.3, 0.45), x, y, z, offset: random.vector(-1, 1) };
  });
}

export const isImplicit = (ifs) => generate(parseRecipe({ objects: [{ ifs }] })).systems.size === 1;

/**
 * Renders a system square on along Z, and plots the chaos game on the same pixels.
 * Gives the share of each one's pixels that have none of the other's within a pixel.
 */
export async function straysFromChaosGame(system) {
  const SIDE = 160;
  const points = chaosGame(system, 400_000);
  const { min, max } = boundsOfPoints(points);
  // The frame puts the plot's own bounds at 0 to 1 in the scene.
  const side = Math.max(...max.map((high, axis) => high - min[axis]));
  const frame = { min: min.map((low) => low - side / 18), max: min.map((low) => low + (19 * side) / 18) };
  const recipe = {
    camera: {
      projection: "orthographic",
      position: [0, 1, 4],
      target: [0, 1, 0],
      fov: (360 / Math.PI) * Math.atan(1 / 4),
    },
    materials: { lit: { color: [0, 0, 0], emission: [1, 1, 1] } },
    objects: [{ material: "lit", ifs: { ...system, frame, base: [0, 0, 0], maxDepth: 1000, minSize: 0.004 } }],
  };
  const radiance = await renderRaw("cpu", recipe, { width: SIDE, height: SIDE, samples: 32 });
  const drawn = new Set(times(SIDE * SIDE, (at) => at).filter((at) => radiance[3 * at] > 0));
  const pixelOf = (value, axis) => Math.floor((SIDE * (value - frame.min[axis])) / (frame.max[axis] - frame.min[axis]));
  const plotted = new Set(points.map(([x, y]) => (SIDE - 1 - pixelOf(y, 1)) * SIDE + pixelOf(x, 0)));
  const isNear = (at, others) =>
    [-SIDE, 0, SIDE].some((down) => [-1, 0, 1].some((across) => others.has(at + down + across)));
  const strays = (own, others) => [...own].filter((at) => !isNear(at, others)).length / own.size;
  return { drawn: strays(drawn, plotted), plotted: strays(plotted, drawn), pixels: drawn.size };
}
