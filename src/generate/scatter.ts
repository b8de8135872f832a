import type { Vec3 } from "../recipe/color.ts";
import { mix } from "../recipe/hash.ts";
import type { Scatter } from "../recipe/schema/recipe.ts";
import { type Ball, clearBalls } from "./clearance.ts";
import { Draw, random } from "./random.ts";
import type { Workshop } from "./workshop.ts";

/** A point in the unit ball, by rejection, which needs no trigonometry. */
function inBall(key: number): { point: Vec3; distance: number } {
  for (let draw: number = Draw.point; ; draw += 3) {
    const [x, y, z] = [0, 1, 2].map((axis) => 2 * random(key, draw + axis) - 1) as Vec3;
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance <= 1 && distance > 0) return { point: [x, y, z], distance };
  }
}

/** Each layout places a sphere within the unit ball. */
const layouts: Record<Scatter["layout"], (key: number) => Vec3> = {
  volume: (key) => inBall(key).point,
  shell(key) {
    const { point, distance } = inBall(key);
    return point.map((value) => value / distance) as Vec3;
  },
};

function* candidates(rule: Scatter, key: number): Generator<Ball> {
  for (let index = 0; index < rule.count; index++) {
    const own = mix(key, index);
    const center = layouts[rule.layout](own).map((value, axis) => rule.center[axis]! + rule.spread * value) as Vec3;
    yield { center, radius: rule.minRadius + (rule.maxRadius - rule.minRadius) * random(own, Draw.radius) };
  }
}

export function addScatter(
  rule: Scatter,
  material: string | undefined,
  key: number,
  { geometry, materials, roots }: Workshop,
): void {
  if (rule.maxRadius === 0) return;
  for (const { center, radius } of clearBalls(candidates(rule, key), rule.maxRadius, geometry, roots)) {
    roots.push(geometry.addSphere(center, radius, materials.indexOf(material)));
  }
}
