/** `Math.log2` and `Math.pow` differ between engines, and geometry must not. */

/** The depth that a cut into n parts adds: log2(n), indexed by n. */
export const HALVINGS = [0, 0, 1, 1.584962500721156, 2, 2.321928094887362, 2.584962500721156, 2.807354922057604, 3];

/** `base` to a power of 0 or more, from multiplication and square roots alone. */
export function power(base: number, exponent: number): number {
  let result = 1;
  let rest = exponent;
  for (; rest >= 1; rest--) result *= base;
  for (let root = Math.sqrt(base), bit = 0.5; rest > 0 && bit > 1e-4; root = Math.sqrt(root), bit /= 2) {
    if (rest < bit) continue;
    result *= root;
    rest -= bit;
  }
  return result;
}

/** A cut into many parts skips levels at which its cells might have stopped, so they stop more readily. */
export const stopChance = (stop: number, parentSlices: number) => 1 - power(1 - stop, HALVINGS[parentSlices]!);
