import { AXES } from "../../recipe/axes.ts";
import { mix } from "../../recipe/hash.ts";
import type { Split } from "../../recipe/schema/recipe.ts";
import type { Workshop } from "../workshop.ts";
import { Cell, type EditTree } from "./cell.ts";
import { applyEdit } from "./cut.ts";
import { HALVINGS, stopChance } from "./depth.ts";
import { type Painter, painterOf } from "./paint.ts";
import type { Rules } from "./rules.ts";

/** One split box, ready to be divided. */
export interface SplitJob extends Rules {
  workshop: Workshop;
  /** The part that is generated. Repeats and mirrors copy it over the rest of the box. */
  root: Cell;
  paint: Painter;
}

function editTreeOf({ edits }: Split): EditTree {
  const root: EditTree = { parts: [] };
  for (const edit of edits)
    [...edit.path].reduce((node, digit) => (node.parts[Number(digit)] ??= { parts: [] }), root).edit = edit;
  return root;
}

/** @param number Which of the scene's split boxes this is. */
export function splitJob(rule: Split, material: string | undefined, number: number, workshop: Workshop): SplitJob {
  const root = new Cell();
  AXES.forEach((name, axis) => {
    const [low, high] = [rule.min[axis]!, rule.max[axis]!];
    const start = rule.mirror[name] ? (low + high) / 2 : low;
    root.size[axis] = (high - start) / rule.repeat[axis]!;
    root.min[axis] = root.lotMin[axis] = start;
    root.max[axis] = root.lotMax[axis] = rule.repeat[axis] === 1 ? high : start + root.size[axis];
  });
  root.key = mix(0, number);
  root.edits = editTreeOf(rule);
  applyEdit(root);
  root.branch = root.key;
  const { streams, materials } = workshop;
  const stopChances = HALVINGS.map((_, slices) => stopChance(rule.stop, slices));
  // A spread would give each job a shape of its own in V8, and the generator would be compiled again for it.
  return {
    rule,
    streams,
    stopChances,
    workshop,
    root,
    paint: painterOf({ rule, streams, stopChances }, material, materials),
  };
}
