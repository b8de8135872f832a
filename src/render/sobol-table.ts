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

/**
 * Multiplies digits by Pascal's triangle modulo 2. Any m consecutive rows of its first m columns are invertible.
 * So after 2^k samples, which fix a pixel's first k digits, 2^m neighbouring pixels all differ in the next m.
 */
function pascal(digits: number): number {
  let product = 0;
  for (let row = 0; row < 32; row++) {
    for (let column = 0; column < INDEX_BITS; column++) {
      if ((row & column) === column) product ^= ((digits >> column) & 1) << row;
    }
  }
  return product;
}

export function sobolTable(): ArrayBuffer {
  const points = DIMENSIONS.map(sobolColumns);
  const masks = points.map((columns) => columns.map(pascal));
  const table = new Uint32Array(4 * 256 * 4);
  for (let entry = 0; entry < 4 * 256; entry++) {
    const firstColumn = entry & 256 ? 8 : 0;
    (entry < 512 ? points : masks).forEach((columns, dimension) => {
      for (let bit = 0; bit < 8; bit++) if (entry & (128 >> bit)) table[4 * entry + dimension]! ^= columns[firstColumn + bit]!;
    });
  }
  return table.buffer;
}
