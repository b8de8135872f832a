import type { Vec3 } from "../color.ts";

/** The maps that keep some cells of a grid of three a side, by how many of each one's coordinates are in the middle. */
export function thirds(axes: 2 | 3, ...middles: number[]): { scale: number; offset: Vec3 }[] {
  const steps = [-1, 0, 1];
  return steps
    .flatMap((y) => (axes === 3 ? steps : [0]).flatMap((z) => steps.map((x): Vec3 => [x, y, z])))
    .filter((offset) => middles.includes(offset.slice(0, axes).filter((step) => step === 0).length))
    .map((offset) => ({ scale: 1 / 3, offset }));
}
