import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { NONE } from "../generate/geometry.ts";
import type { Workshop } from "../generate/workshop.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";
import { buildBinnedSah } from "./binned-sah.ts";
import { buildMorton } from "./morton.ts";
import { DEFAULT_PLAN, MAX_UNSORTED_SHAPES, type TreePlan } from "./plan.ts";
import { pushUp } from "./push-up.ts";
import { joinAsSiblings, reparent } from "./reparent.ts";
import { buildSeparated } from "./separate.ts";
import { type ThreadedTree, threadTree } from "./thread.ts";

/** Shapes, and the trees that they were generated in. */
export type Forest = Pick<Workshop, "geometry" | "roots" | "loose" | "objectStarts">;

/** More loose shapes than this are small and of one size, which suits the quickest builder. */
const MOST_SORTED = 20_000;

const present = (nodes: number[]) => Int32Array.from(nodes.filter((node) => node !== NONE));

function joinSplitTrees({ geometry, roots, loose }: Forest): number {
  const [few, many] = loose.length > MOST_SORTED ? [roots, loose] : [[...roots, ...loose], []];
  // Loose spheres would block the planes that part the boxes, so they get a subtree of their own.
  const isSphere = (node: number) => geometry.isShape(node) && geometry.kind(node) === SPHERE;
  const boxes = buildSeparated(geometry, Int32Array.from(few.filter((node) => !isSphere(node))));
  const spheres = buildBinnedSah(geometry, Int32Array.from(few.filter(isSphere)));
  return buildSeparated(geometry, present([boxes, spheres, buildMorton(geometry, Int32Array.from(many), 1)]));
}

function joinShapes(forest: Forest, { builder, leafSize, perObject, walk }: TreePlan): number {
  const { geometry } = forest;
  if (walk === "everything") {
    if (geometry.shapeCount <= MAX_UNSORTED_SHAPES) return joinAsSiblings(geometry, geometry.shapes());
    throw new Refusal(`Testing everything is for scenes of at most ${formatCount(MAX_UNSORTED_SHAPES)} shapes.`);
  }
  if (builder === "split") return joinSplitTrees(forest);
  const join = (nodes: Int32Array) =>
    builder === "sah" ? buildBinnedSah(geometry, nodes) : buildMorton(geometry, nodes, leafSize);
  if (!perObject) return join(geometry.shapes());
  const ends = [...forest.objectStarts.slice(1), geometry.nodeCount];
  return join(present(forest.objectStarts.map((start, index) => join(geometry.shapes(start, ends[index])))));
}

/** Joins all shapes into one threaded tree. It builds in the forest's geometry, which serves for only one tree. */
export function buildTree(forest: Forest, plan: TreePlan = DEFAULT_PLAN): ThreadedTree {
  const { geometry } = forest;
  let root = joinShapes(forest, plan);
  if (root !== NONE && plan.reparent) root = reparent(geometry, root);
  if (root !== NONE && plan.pushUp) pushUp(geometry, root);
  return threadTree(geometry, root);
}
