/** Unfinished exports and their checkpoints, in IndexedDB. The page and its worker both use it. */
import { createStore, del, get, keys, set } from "idb-keyval";
import type { Store } from "../jobs/checkpoints.ts";
import type { Commission } from "../jobs/commission.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";

const store = createStore("kerf-jobs", "jobs");

export interface Job {
  /** Whoever runs the job holds the Web Lock of this name. */
  id: string;
  name: string;
  recipe: Recipe;
  commission: Commission;
  /** The panorama and the font that the recipe names. */
  files?: Partial<Record<"panorama" | "font", File>>;
}

// Blocked storage throws at once, and `async` makes that a rejection like any other.
export const keepJob = async (job: Job) => set(job.id, job, store);

export const keptJob = async (id: string) => get<Job>(id, store);

export const keptJobIds = async () => (await keys<string>(store)).filter((key) => !key.includes("/"));

/** Its checkpoints go first, so that none is ever left with no job to find it by. */
export async function forgetJob(id: string): Promise<void> {
  await checkpointStore(id).remove("");
  await del(id, store);
}

export const checkpointStore = (id: string): Store => ({
  put: async (name, parts) => set(`${id}/${name}`, new Blob(parts), store),
  remove: async (prefix) => del(IDBKeyRange.bound(`${id}/${prefix}`, `${id}/${prefix}\uffff`) as never, store),
  async get(name) {
    const saved = await get<Blob>(`${id}/${name}`, store);
    return saved && new Uint8Array(await saved.arrayBuffer());
  },
});

/** A page that is not served securely has no locks, and goes without. */
export const holding = async <Result>(id: string, work: () => Promise<Result>): Promise<Result> =>
  (navigator.locks as LockManager | undefined) ? navigator.locks.request(id, work) : work();
