/** The choices that make a tree, and how it is walked. */
export interface TreePlan {
  /** `split` keeps each split box's own tree, and parts the other shapes at clear planes where there are any. */
  builder: "split" | "sah" | "morton";
  /** The most shapes in one of the lowest nodes, for `morton`. */
  leafSize: number;
  /** For `sah` and `morton`: a tree for each object under a top tree, and not one tree of all shapes. */
  perObject: boolean;
  reparent: boolean;
  pushUp: boolean;
  volume: "box" | "sphere" | "slabs";
  walk: "everything" | "stack" | "one-set" | "octants" | "shortcuts";
}

/** What the renderer uses. docs/performance.md has the measurements behind it. */
export const DEFAULT_PLAN: Readonly<TreePlan> = {
  builder: "split",
  leafSize: 4,
  perObject: false,
  reparent: false,
  pushUp: true,
  volume: "box",
  walk: "shortcuts",
};

/** The most shapes for the walk that tests everything. */
export const MAX_UNSORTED_SHAPES = 5000;
