import type { BranchEdit } from "./schema/recipe.ts";

const UNEDITED = { reroll: 0, split: 0, merge: false, hide: false };
const MOST_SPLITS = 16;

/** What a person can do to a branch: how it changes the branch's own edit, and what becomes of those below it. */
const actions = {
  reroll: { own: ({ reroll }: BranchEdit) => ({ reroll: reroll + 1, merge: false }), clearsBelow: true },
  split: { own: ({ split }: BranchEdit) => ({ split: Math.min(split + 1, MOST_SPLITS) }), clearsBelow: false },
  merge: { own: () => ({ merge: true, split: 0 }), clearsBelow: true },
  hide: { own: () => ({ hide: true }), clearsBelow: false },
  reset: { own: () => ({ ...UNEDITED, material: undefined }), clearsBelow: true },
};

export type BranchAction = keyof typeof actions;

function withOwn(edits: BranchEdit[], path: string, change: (own: BranchEdit) => Partial<BranchEdit>): BranchEdit[] {
  const own = edits.findLast((edit) => edit.path === path) ?? { path, ...UNEDITED };
  const changed = [...edits.filter((edit) => edit.path !== path), { ...own, ...change(own) }];
  return changed.filter(
    ({ reroll, split, merge, hide, material }) => reroll || split || merge || hide || material !== undefined,
  );
}

const isBelow = (edit: BranchEdit, path: string) => edit.path.startsWith(path) && edit.path !== path;

export function withAction(edits: BranchEdit[], path: string, action: BranchAction): BranchEdit[] {
  const { own, clearsBelow } = actions[action];
  return withOwn(clearsBelow ? edits.filter((edit) => !isBelow(edit, path)) : edits, path, own);
}

/** The whole branch takes it, whatever its parts were given before. */
export function withMaterial(edits: BranchEdit[], path: string, material: string): BranchEdit[] {
  return withOwn(
    edits.map((edit) => (isBelow(edit, path) ? { ...edit, material: undefined } : edit)),
    path,
    () => ({ material }),
  );
}
