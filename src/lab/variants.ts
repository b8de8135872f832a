import { DEFAULT_PLAN, type TreePlan } from "../bvh/plan.ts";

export interface Variant {
  name: string;
  help: string;
  plan: TreePlan;
  /** What the start of a bundle's walk is found from. */
  hints: "none" | "box" | "cone";
}

const BASELINE: TreePlan = { ...DEFAULT_PLAN, builder: "sah", pushUp: false, walk: "octants" };

const variant = (name: string, help: string, change: Partial<TreePlan>, hints: Variant["hints"] = "none") => ({
  name,
  help,
  plan: { ...BASELINE, ...change },
  hints,
});

/** The renderer's own; a baseline; and then each with one thing changed from that baseline. */
export const VARIANTS: Variant[] = [
  variant("Kerf", "The renderer's own: the split tree, push-up, the shortcuts and cone hints", DEFAULT_PLAN, "cone"),
  variant("Baseline", "One binary tree of boxes by binned SAH, with links for each octant", {}),
  variant("Split tree", "The tree that the generator made, and clear planes between other shapes", {
    builder: "split",
  }),
  variant("Morton", "Built from the bottom up along a Z curve, with up to four shapes in a leaf", {
    builder: "morton",
  }),
  variant("Tree of trees", "A tree for each object, under a top tree", { perObject: true }),
  variant("Push-up", "A node that is hit too often to pay gives its children to its parent", { pushUp: true }),
  variant("Re-parenting", "Each node moves under the smallest that contains it", { reparent: true }),
  variant("Box hints", "A bundle's rays start at the first leaf that its bounding box touches", {}, "box"),
  variant("Cone hints", "A bundle's rays start at the first leaf that its cone touches", {}, "cone"),
  variant("Spheres", "Nodes are bounded by spheres", { volume: "sphere" }),
  variant("Slabs", "Nodes are bounded by seven slabs: a box, with its corners cut off", { volume: "slabs" }),
  variant("Test everything", "No tree at all", { walk: "everything" }),
  variant("Ordered stack", "All children are tested, and entered nearest first from a stack", { walk: "stack" }),
  variant("One set of links", "The textbook's threaded tree: one order for all rays", { walk: "one-set" }),
  // SAH leaves few partitions, so this one's baseline is the split tree.
  variant("Split tree, shortcuts", "In a partition the first hit is the nearest, and a bounce starts at its own leaf", {
    builder: "split",
    walk: "shortcuts",
  }),
];
