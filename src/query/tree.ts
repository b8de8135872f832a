import * as z from "zod";
import { buildTree } from "../bvh/build.ts";
import { Nodes } from "../bvh/nodes.ts";
import { packPlaced, type PlacedTables } from "../bvh/placed.ts";
import { DEFAULT_PLAN, type TreePlan } from "../bvh/plan.ts";
import { type Box, NONE } from "../generate/geometry.ts";
import { type Workshop, workshopFor } from "../generate/workshop.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { Refusal } from "../recipe/refusal.ts";
import { shapeFeaturesOf } from "../render/scene.ts";
import type { Shape, Shapes } from "./shapes.ts";

/** A threaded tree, and the items at its leaves. */
export interface Tree<Item = unknown> {
  plan: TreePlan;
  nodes: Nodes;
  /** For each node, the index of its item; -1 unless it is a leaf. */
  indices: Int32Array;
  itemAt(index: number): Item;
  /** @internal */
  features: ReturnType<typeof shapeFeaturesOf>;
  /** @internal */
  tables: PlacedTables;
}

/** Squared distances within this are still 32-bit floats. */
export const MAX_REACH = 1e15;

const planSchema = z.strictObject({
  builder: z.enum(["split", "sah", "morton"]),
  leafSize: z.int().min(1),
  perObject: z.boolean(),
  reparent: z.boolean(),
  pushUp: z.boolean(),
  volume: z.enum(["box", "sphere", "slabs"]),
  walk: z.enum(["everything", "stack", "one-set", "octants", "shortcuts"]),
});

function checkedPlan(changes: Partial<TreePlan>): TreePlan {
  const { data, error } = planSchema.partial().safeParse(changes);
  if (error) throw new Refusal(`The plan of the tree is wrong.\n${z.prettifyError(error)}`);
  return { ...DEFAULT_PLAN, ...Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) };
}

/** @internal It builds in the forest's geometry. */
export function treeOfForest<Item>(forest: Workshop, plan: TreePlan, itemAt: (index: number) => Item): Tree<Item> {
  const { geometry } = forest;
  const tree = buildTree(forest, plan);
  const { bytes, sources } = tree;
  const numbers = new Int32Array(geometry.nodeCount).fill(NONE);
  geometry.shapes().forEach((shape, index) => (numbers[shape] = index));
  const indices = sources.map((source, node) => (node === 0 ? NONE : numbers[source]!));
  return {
    plan,
    nodes: new Nodes(bytes),
    indices,
    itemAt,
    features: shapeFeaturesOf(forest),
    tables: packPlaced(forest, tree),
  };
}

/** By the renderer's own plan, unless `plan` changes something. */
export function treeOfShapes(shapes: Shapes, plan: Partial<TreePlan> = {}): Tree<Shape> {
  const { workshop } = shapes;
  const forest = { ...workshop, geometry: workshop.geometry.clone() };
  return treeOfForest(forest, checkedPlan(plan), (index) => shapes.at(index));
}

/** The nearest 32-bit float on one side of a number, or near enough, so that a box still holds its item. */
const roundedOut = (value: number, side: 1 | -1) =>
  side * (Math.fround(value) - value) >= 0 ? value : value + side * (Math.abs(value) * 2 ** -23 + 2 ** -149);

/** A tree of anything that has a bounding box. Items are numbered in the order given. */
export function treeOfItems<Item>(pairs: Iterable<readonly [Item, Box]>, plan: Partial<TreePlan> = {}): Tree<Item> {
  const [forest, items] = [{ ...workshopFor(parseRecipe({})), objectStarts: [0] }, [] as Item[]];
  for (const [item, { min, max }] of pairs) {
    if (![0, 1, 2].every((axis) => min[axis]! <= max[axis]! && Math.max(-min[axis]!, max[axis]!) <= MAX_REACH)) {
      throw new Refusal(
        `The box of item ${items.length} must have min no greater than max, and both within ${MAX_REACH.toExponential()} of 0, on all three axes.`,
      );
    }
    const [low, high] = [min.map((value) => roundedOut(value, -1)), max.map((value) => roundedOut(value, 1))];
    forest.roots.push(forest.geometry.addBox(low, high, items.push(item) - 1));
  }
  return treeOfForest(forest, checkedPlan(plan), (index) => items[index]!);
}
