import { generate } from "../src/generate/generate.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import stored from "./data/version-1/geometry.json";

/** FNV-1a over every bit of every shape's bounds and kind. */
export function hashOf(recipe) {
  const { geometry } = generate(parseRecipe(recipe));
  const bits = new Int32Array(geometry.bounds.buffer);
  let hash = 0x811c9dc5;
  for (const shape of geometry.shapes()) {
    for (const word of [geometry.kind(shape), ...bits.subarray(6 * shape, 6 * shape + 6)])
      hash = Math.imul(hash ^ word ^ (word >>> 16), 0x01000193);
  }
  return `${geometry.shapeCount} shapes, ${(hash >>> 0).toString(16)}`;
}

export const geometryHashes = () =>
  Object.fromEntries(Object.entries(stored).map(([name, { recipe }]) => [name, hashOf(recipe)]));
