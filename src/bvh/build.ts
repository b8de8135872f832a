import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { type Geometry, NONE } from "../generate/geometry.ts";
import { buildBinnedSah } from "./binned-sah.ts";
import { buildSeparated } from "./separate.ts";

/** Joins the split trees and the single shapes of a scene into one tree, and returns its root. */
export function buildTree(geometry: Geometry, roots: number[]): number {
  // Loose spheres would block the planes that part the boxes, so they get a subtree of their own.
  const isSphere = (node: number) => geometry.isShape(node) && geometry.kind(node) === SPHERE;
  const boxes = buildSeparated(geometry, Int32Array.from(roots.filter((node) => !isSphere(node))));
  const spheres = buildBinnedSah(geometry, Int32Array.from(roots.filter(isSphere)));
  return buildSeparated(geometry, Int32Array.from([boxes, spheres].filter((node) => node !== NONE)));
}
