/** Decides, from the scene alone, where sampling its lamps pays. */
import type { Crowd as Ball } from "../../shaders/lights/lamp_tree.wgsl";
import type { Geometry } from "../generate/geometry.ts";
import { halfArea } from "../recipe/numbers.ts";
import { Bounds } from "./bounds.ts";

/** Where a bounce has at least this chance of finding the lamps that matter, a shadow ray is not worth its cost. */
const CROWDED_CHANCE = 0.1;

/** Lamps are tangled if they are this many, or if the surface among them is this many times that of their bounds. */
const [MANY_LAMPS, MUCH_CLUTTER] = [32, 3];

export interface Crowd extends Ball {
  /** Whether a sample of a lamp is likely to be shadowed, by other lamps or by what stands among them. */
  isTangled: boolean;
  /** From the centre to the furthest corner of the lamps' bounds. */
  lampReach: number;
  /** The luminance of the lamps that matter. */
  glow: number;
}

export interface Surface {
  /** The luminance that it emits. */
  glow: number;
  takesLightSamples: boolean;
}

/**
 * The ball within which lamps are not sampled. There is none if they never are: if nothing glows,
 * or all that could take a light sample is inside it.
 */
export function findCrowd(geometry: Geometry, surfaces: Surface[], hasFog: boolean): Crowd | undefined {
  if (!surfaces.some(({ glow }) => glow > 0)) return undefined;
  const [lamps, takers] = [new Bounds(), new Bounds()];
  let [lampCount, power, squares] = [0, 0, 0];
  for (let node = 0; node < geometry.nodeCount; node++) {
    if (!geometry.isShape(node)) continue;
    const { glow: own, takesLightSamples } = surfaces[geometry.material(node)]!;
    // Only bounces find the light of a placed leaf.
    const glow = geometry.isPlaced(node) ? 0 : own;
    if (takesLightSamples) takers.addNode(geometry, node);
    if (glow > 0) lamps.addNode(geometry, node);
    lampCount += Number(glow > 0);
    power += glow * geometry.area(node);
    squares += glow * glow * geometry.area(node);
  }
  if (power === 0) return undefined;

  // The area of the lamps that matter is small if one bright lamp outshines many dim ones.
  const clutter = areaWithin(geometry, lamps);
  const chanceInside = (power * power) / squares / (lamps.area() + clutter);
  const center = lamps.min.map((low, axis) => (low + lamps.max[axis]!) / 2);
  const furthest = (bounds: Bounds) =>
    center.reduce((sum, at, axis) => sum + Math.max(at - bounds.min[axis]!, bounds.max[axis]! - at) ** 2, 0);
  // Outside the lamps' bounds, the chance falls with the share of the view that they fill.
  const faded = (lamps.area() / (2 * Math.PI)) * (chanceInside / CROWDED_CHANCE);
  const radiusSquared = chanceInside < CROWDED_CHANCE ? 0 : Math.max(faded, furthest(lamps));
  if (!hasFog && furthest(takers) <= 1.1 * radiusSquared) return undefined;
  const isTangled = lampCount >= MANY_LAMPS || clutter >= MUCH_CLUTTER * lamps.area();
  return { center, radiusSquared, isTangled, lampReach: Math.sqrt(furthest(lamps)), glow: squares / power };
}

/** Half the surface area of all shapes, as far as they lie inside some bounds. */
function areaWithin(geometry: Geometry, { min, max }: Bounds): number {
  const side = (node: number, axis: number) =>
    Math.min(geometry.max(node, axis), max[axis]!) - Math.max(geometry.min(node, axis), min[axis]!);
  let area = 0;
  for (let node = 0; node < geometry.nodeCount; node++) {
    if (!geometry.isShape(node)) continue;
    const [x, y, z] = [side(node, 0), side(node, 1), side(node, 2)];
    if (Math.min(x, y, z) >= 0) area += halfArea(x, y, z);
  }
  return area;
}
