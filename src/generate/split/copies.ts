/** Repeats and mirrors: the generated part of a split box, copied over the rest. */
import { AXES } from "../../recipe/axes.ts";
import { clamp } from "../../recipe/numbers.ts";
import type { Geometry } from "../geometry.ts";
import type { SplitJob } from "./job.ts";

const [min, max] = [new Float64Array(3), new Float64Array(3)];

/** A copy of a subtree with its coordinates along one axis mapped by a function that keeps, or reverses, their order. */
function copyOf(
  geometry: Geometry,
  node: number,
  axis: number,
  map: (at: number) => number,
  isReversed: boolean,
): number {
  if (geometry.isShape(node)) {
    for (let i = 0; i < 3; i++) [min[i], max[i]] = [geometry.min(node, i), geometry.max(node, i)];
    const [a, b] = [map(min[axis]!), map(max[axis]!)];
    [min[axis], max[axis]] = isReversed ? [b, a] : [a, b];
    return geometry.addShape(geometry.kind(node), min, max, geometry.material(node));
  }
  const low = copyOf(geometry, geometry.low(node), axis, map, isReversed);
  const high = copyOf(geometry, geometry.high(node), axis, map, isReversed);
  const cut = geometry.axis(node);
  return isReversed && cut === axis ? geometry.join(high, low, cut) : geometry.join(low, high, cut);
}

/** Maps one range onto another of the same length. The ends go exactly to the ends, so copies neither overlap nor part. */
function between(from: [number, number], to: [number, number]) {
  const [start, end] = from.map(Math.fround) as [number, number];
  const [least, most, direction] = [Math.min(...to), Math.max(...to), to[1] < to[0] ? -1 : 1];
  return (at: number) =>
    at === start ? to[0] : at === end ? to[1] : clamp(to[0] + direction * (at - from[0]), least, most);
}

export function withCopies(tree: number, { rule, root, workshop: { geometry } }: SplitJob): number {
  return AXES.reduce((original, name, axis) => {
    const [count, start] = [rule.repeat[axis]!, root.min[axis]!];
    const edge = (index: number) => (index === count ? rule.max[axis]! : start + index * root.size[axis]!);
    const tiles = (first: number, end: number): number => {
      if (end - first > 1) return geometry.join(tiles(first, (first + end) >> 1), tiles((first + end) >> 1, end), axis);
      return first === 0
        ? original
        : copyOf(geometry, original, axis, between([start, edge(1)], [edge(first), edge(end)]), false);
    };
    const half = tiles(0, count);
    if (!rule.mirror[name]) return half;
    return geometry.join(
      copyOf(geometry, half, axis, between([start, rule.max[axis]!], [start, rule.min[axis]!]), true),
      half,
      axis,
    );
  }, tree);
}

/** Where a coordinate of the whole box lies in the generated part, and the way back from there. */
export function foldOf(
  at: number,
  axis: number,
  { rule, root }: SplitJob,
): { folded: number; unfold(at: number): number } {
  const [start, size] = [root.min[axis]!, root.size[axis]!];
  const side = at < start && rule.mirror[AXES[axis]!] ? -1 : 1;
  const offset = size * clamp(Math.floor((side * (at - start)) / size) || 0, 0, rule.repeat[axis]! - 1);
  return { folded: start + side * (at - start) - offset, unfold: (within) => start + side * (within - start + offset) };
}
