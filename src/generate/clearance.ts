/** Keeps scattered spheres out of other shapes and of each other. */
import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import type { Vec3 } from "../recipe/color.ts";
import { mix } from "../recipe/hash.ts";
import { clamp } from "../recipe/numbers.ts";
import type { Box, Geometry } from "./geometry.ts";

export interface Ball {
  center: Vec3;
  radius: number;
}

function overlap(a: Ball, b: Ball): boolean {
  const [x, y, z] = [a.center[0] - b.center[0], a.center[1] - b.center[1], a.center[2] - b.center[2]];
  const reach = a.radius + b.radius;
  return x * x + y * y + z * z < reach * reach;
}

const reachesInto = (ball: Ball, { min, max }: Box) =>
  overlap(ball, { center: ball.center.map((at, axis) => clamp(at, min[axis]!, max[axis]!)) as Vec3, radius: 0 });

function pierces(ball: Ball, geometry: Geometry, node: number): boolean {
  const { min, max } = geometry.corners(node);
  if (!reachesInto(ball, { min, max })) return false;
  if (!geometry.isShape(node))
    return pierces(ball, geometry, geometry.low(node)) || pierces(ball, geometry, geometry.high(node));
  if (geometry.kind(node) !== SPHERE) return true;
  return overlap(ball, {
    center: min.map((low, axis) => (low + max[axis]!) / 2) as Vec3,
    radius: (max[0] - min[0]) / 2,
  });
}

/** Balls in a hashed grid whose squares are as wide as the largest ball. */
class BallGrid {
  readonly all: Ball[] = [];
  #squares = new Map<number, Ball[]>();

  constructor(private readonly maxRadius: number) {}

  add(ball: Ball): void {
    const key = ball.center.reduce((hash, at) => mix(hash, this.#square(at)), 0);
    if (!this.#squares.get(key)?.push(ball)) this.#squares.set(key, [ball]);
    this.all.push(ball);
  }

  /** At least every ball that reaches into a box. */
  near(min: Vec3, max: Vec3): Ball[] {
    const [x0, y0, z0] = min.map((at) => this.#square(at - this.maxRadius)) as Vec3;
    const [x1, y1, z1] = max.map((at) => this.#square(at + this.maxRadius)) as Vec3;
    if ((x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1) > this.all.length) return this.all;
    const found: Ball[] = [];
    for (let x = x0; x <= x1; x++) {
      for (let y = y0; y <= y1; y++) {
        for (let z = z0; z <= z1; z++) found.push(...(this.#squares.get(mix(mix(mix(0, x), y), z)) ?? []));
      }
    }
    return found;
  }

  #square(at: number): number {
    return Math.floor(at / Math.max(2 * this.maxRadius, 1e-6));
  }
}

/** Balls settle among themselves first, so a change in the obstacles only ever drops or restores one. */
export function clearBalls(
  balls: Iterable<Ball>,
  maxRadius: number,
  geometry: Geometry,
  obstacles: number[],
  hulls: Iterable<Box>,
): Ball[] {
  const grid = new BallGrid(maxRadius);
  for (const ball of balls) {
    const corner = (side: number) => ball.center.map((at) => at + side * ball.radius) as Vec3;
    if (!grid.near(corner(-1), corner(1)).some((other) => overlap(ball, other))) grid.add(ball);
  }
  const dropped = new Set<Ball>();
  for (const node of obstacles) {
    const { min, max } = geometry.corners(node);
    for (const ball of grid.near(min, max)) if (pierces(ball, geometry, node)) dropped.add(ball);
  }
  for (const hull of hulls)
    for (const ball of grid.near(hull.min, hull.max)) if (reachesInto(ball, hull)) dropped.add(ball);
  return grid.all.filter((ball) => !dropped.has(ball));
}
