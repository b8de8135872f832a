import type { Vec3 } from "../recipe/color.ts";
import { mix } from "../recipe/hash.ts";
import type { Scatter } from "../recipe/schema/recipe.ts";
import { type Ball, clearBalls } from "./clearance.ts";
import { Draw, random } from "./random.ts";
import { lengthOf } from "./region.ts";
import type { Workshop } from "./workshop.ts";

/** A regular tetrahedron on the unit sphere, standing on its base. */
const CORNERS: Vec3[] = [
  [0, 1, 0],
  [0, -1 / 3, Math.sqrt(8 / 9)],
  [Math.sqrt(2 / 3), -1 / 3, -Math.sqrt(2 / 9)],
  [-Math.sqrt(2 / 3), -1 / 3, -Math.sqrt(2 / 9)],
];
const EDGES = CORNERS.flatMap((from, index) => CORNERS.slice(index + 1).map((to) => ({ from, to })));

/** A point in the unit ball, by rejection, which needs no trigonometry. */
function inBall(drawn: (draw: number) => number): Vec3 {
  for (let draw: number = Draw.point; ; draw += 3) {
    const point = [0, 1, 2].map((axis) => 2 * drawn(draw + axis) - 1) as Vec3;
    if (lengthOf(...point) <= 1 && lengthOf(...point) > 0) return point;
  }
}

/** Each layout places sphere `index` of `count` within the unit ball. */
const layouts: Record<Scatter["layout"], (drawn: (draw: number) => number, index: number, count: number) => Vec3> = {
  volume: inBall,
  shell(drawn) {
    const point = inBall(drawn);
    return point.map((value) => value / lengthOf(...point)) as Vec3;
  },
  tetrahedron(_, index, count) {
    if (index < CORNERS.length) return CORNERS[index]!;
    const [edge, place] = [
      (index - CORNERS.length) % EDGES.length,
      Math.floor((index - CORNERS.length) / EDGES.length),
    ];
    const { from, to } = EDGES[edge]!;
    const along = (place + 1) / (Math.ceil((count - CORNERS.length - edge) / EDGES.length) + 1);
    return from.map((value, axis) => value + along * (to[axis]! - value)) as Vec3;
  },
};

function* candidates(rule: Scatter, stream: number, key: number): Generator<Ball> {
  for (let index = 0; index < rule.count; index++) {
    const drawn = (draw: number) => random(stream, mix(key, index), draw);
    const center = layouts[rule.layout](drawn, index, rule.count).map(
      (value, axis) => rule.center[axis]! + rule.spread * value,
    ) as Vec3;
    yield { center, radius: rule.minRadius + (rule.maxRadius - rule.minRadius) * drawn(Draw.radius) };
  }
}

/** @param number Which of the scene's scatters this is. */
export function addScatter(
  rule: Scatter,
  material: string | undefined,
  number: number,
  { geometry, materials, streams, roots, loose, hulls }: Workshop,
): void {
  if (rule.maxRadius === 0) return;
  for (const { center, radius } of clearBalls(
    candidates(rule, streams.layout, mix(0, number)),
    rule.maxRadius,
    geometry,
    [...roots, ...loose],
    hulls.values(),
  )) {
    roots.push(geometry.addSphere(center, radius, materials.indexOf(material)));
  }
}
