/** Sorts nodes by signed 32-bit keys. Packing both into 64 bits is several times as fast as a comparison function. */
export function sortedBy(nodes: Int32Array, keyOf: (node: number) => number): Int32Array {
  const words = new Int32Array(2 * nodes.length);
  nodes.forEach((node, index) => {
    words[2 * index] = node;
    words[2 * index + 1] = keyOf(node);
  });
  new BigInt64Array(words.buffer).sort();
  return nodes.map((_, index) => words[2 * index]!);
}
