import { mix } from "../recipe/hash.ts";
import { random } from "./random.ts";

/** The steepest that `noise` can be along one axis. */
export const NOISE_SLOPE = 1.5;

const ease = (t: number) => t * t * (3 - 2 * t);

/** Smooth value noise from 0 to 1, with features about a unit wide. */
export function noise(stream: number, x: number, y: number, z: number): number {
  const [i, j, k] = [Math.floor(x), Math.floor(y), Math.floor(z)];
  const [u, v, w] = [ease(x - i), ease(y - j), ease(z - k)];
  let sum = 0;
  for (let corner = 0; corner < 8; corner++) {
    const [a, b, c] = [corner & 1, (corner >> 1) & 1, corner >> 2];
    sum += (a ? u : 1 - u) * (b ? v : 1 - v) * (c ? w : 1 - w) * random(stream, mix(mix(0, i + a), j + b), k + c);
  }
  return sum;
}
