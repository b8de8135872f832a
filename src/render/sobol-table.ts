/** The table that `sampling/sampler.wgsl` reads. Digits are in reverse: the first is the lowest bit. */

const INDEX_BITS = 16;

/** Sobol's first four dimensions: which earlier columns each new one combines, and the columns to start from. */
const DIMENSIONS = [
  { taps: [], initial: Array<number>(INDEX_BITS).fill(1) },
  { taps: [1], initial: [1] },
  { taps: [1, 2], initial: [1, 3] },
  { taps: [2, 3], initial: [1, 3, 1] },
];

/** The point that each bit of the index contributes. */
function sobolColumns({ taps, initial }: { taps: number[]; initial: number[] }): number[] {
  const numerators = [...initial];
  while (numerators.length < INDEX_BITS) {
    numerators.push(taps.reduce((sum, tap) => sum ^ (numerators.at(-tap)! << tap), numerators.at(-initial.length)!));
  }
  // Column j is its numerator over 2^(j + 1).
  return numerators.map((numerator, column) => {
    let digits = 0;
    for (let digit = 0; digit <= column; digit++) digits |= ((numerator >> (column - digit)) & 1) << digit;
    return digits;
  });
}

/** Divides a power series by 1 + x + x², modulo 2. */
function divided(series: number): number {
  let quotient = series;
  for (let digit = 1; digit < 32; digit++) quotient ^= ((quotient << 1) ^ (quotient << 2)) & (1 << digit);
  return quotient;
}

/**
 * The mask that one bit of a pixel's place contributes.
 *
 * Sobol's first two dimensions read an index as a polynomial, and expand it about 0 and about 1. With g = 1 + x + x²,
 * each pair of a pixel's bits adds 1/g^j and x/g^j. Then 2^k samples of 4^j neighbours are all the fractions h/g^j
 * with h of degree under k + 2j: a perfect net, whatever k is. `x` is that variable in the dimension's own digits.
 */
function pixelMask(bit: number, x: number): number {
  let series = bit % 2 ? x : 1;
  for (let power = 0; power <= bit >> 1; power++) series = divided(series);
  return series;
}

export function sobolTable(): ArrayBuffer {
  const points = DIMENSIONS.map(sobolColumns);
  // The other two dimensions mix the pixel's bits first, so that their masks are not copies of the first one's.
  const masks = points.map((columns, dimension) =>
    columns.map((column, bit) =>
      dimension < 2
        ? pixelMask(bit, dimension ? 0b11 : 0b10)
        : columns.reduce((mask, _, from) => mask ^ ((column >> from) & 1 ? pixelMask(from, 0b10) : 0), 0),
    ),
  );
  const table = new Uint32Array(4 * 256 * 4);
  for (let entry = 0; entry < 4 * 256; entry++) {
    const firstColumn = entry & 256 ? 8 : 0;
    (entry < 512 ? points : masks).forEach((columns, dimension) => {
      for (let bit = 0; bit < 8; bit++)
        if (entry & (128 >> bit)) table[4 * entry + dimension]! ^= columns[firstColumn + bit]!;
    });
  }
  return table.buffer;
}
