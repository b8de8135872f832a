/** Links a user's WGSL with Kerf's walk. The linker and the shaders' text are loaded only for this. */
import askKernel from "../../shaders/kernels/ask.wgsl";
import { linkShader, type Sources } from "../../shaders/link.ts";
import type { Binding, Kernel } from "../compute/kernel.ts";
import { messageOf, Refusal } from "../recipe/refusal.ts";

/** A type of item, for the GPU. */
export interface WgslPrimitive {
  /** Declares `struct Item`, `fn spanOf(Item, Ray) -> vec2f` and `fn nearestOf(Item, vec3f) -> vec3f`. */
  wgsl: string;
  /** An `array<Item>`, in the order of the tree's items. */
  items: ArrayBufferView;
}

/** A search, for the GPU. */
export interface WgslSearch {
  /** Declares `Search`, `Key`, `keyOf`, `isInBound`, `testLeaf` and `visit`; and for a ray, `directionOf`. */
  wgsl: string;
  /** Front to back along a direction; as the nodes are stored; or greedily down to a leaf first. */
  order: "ray" | "stored" | "point";
  /** Of one `Search`, as WGSL lays it out in an array. */
  stateBytes: number;
}

const files = import.meta.glob<string>(
  "../../shaders/{features.wgsl,{ifs,math,shapes,traversal,queries,own}/*.wgsl,searches/{ray,point}.wgsl,kernels/{ask,grid}.wgsl}",
  { query: "?raw", import: "default", eager: true },
);
const sources = Object.fromEntries(Object.entries(files).map(([path, text]) => [path.split("shaders/")[1]!, text]));

const ITEMS: Binding = { name: "items", slot: 5, use: "read" };
const STATES: Binding = { name: "states", slot: 3, use: "write" };

const sourcesOf = (primitive?: WgslPrimitive): Sources =>
  primitive
    ? { ...sources, "own/primitive.wgsl": primitive.wgsl, "traversal/leaf.wgsl": sources["own/leaf.wgsl"]! }
    : sources;

async function link(...job: Parameters<typeof linkShader>): Promise<string> {
  try {
    return (await linkShader(...job)).dest;
  } catch (cause) {
    throw new Refusal(`The WGSL does not link: ${messageOf(cause)}`, { cause });
  }
}

export async function primitiveKernel(primitive: WgslPrimitive): Promise<Kernel> {
  const wgsl = await link(sourcesOf(primitive), "kernels/ask.wgsl");
  return { ...askKernel, wgsl, bindings: [...askKernel.bindings, ITEMS], overrides: ["QUESTION", "HAS_PLACED"] };
}

export async function searchKernel({ wgsl: own, order }: WgslSearch, primitive?: WgslPrimitive): Promise<Kernel> {
  if (!["ray", "stored", "point"].includes(order))
    throw new Refusal(`The order of a search is ${JSON.stringify(order)}, but must be "ray", "stored" or "point".`);
  const wgsl = await link({ ...sourcesOf(primitive), "searches/own.wgsl": own }, "own/search.wgsl", { [order]: true });
  const shared = askKernel.bindings.filter(({ name }) => name === "grid" || name === "nodes");
  return { ...askKernel, name: "search", wgsl, bindings: [...shared, STATES, ITEMS], overrides: [] };
}
