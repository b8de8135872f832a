import { Refusal } from "./refusal.ts";
import type { Path } from "./schema/walk.ts";

type Container = Record<string | number, unknown>;

export const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** A copy with one value changed. All that is off the path is shared, so unchanged parts compare quickly. */
export function withValue<Root>(root: Root, path: Path, value: unknown): Root {
  const change = (node: unknown, depth: number): unknown => {
    const key = path[depth];
    if (key === undefined) return value;
    const child = change(valueAt(node, [key]), depth + 1);
    if (!Array.isArray(node)) return { ...(isContainer(node) ? node : {}), [key]: child };
    if (typeof key !== "number" || key > node.length) {
      throw new Refusal(
        `${formatPath(path.slice(0, depth))} is a list of ${node.length}, counted from 0, so it has no item ${key}.`,
      );
    }
    return node.toSpliced(key, 1, child);
  };
  return change(root, 0) as Root;
}

/** Reads `objects.0.split.stop`, or `objects[0].split.stop` as errors print it. */
export const parsePath = (text: string): Path =>
  text
    .split(/[.[\]]+/)
    .filter(Boolean)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key));

export const formatPath = (path: Path) =>
  path.map((key, index) => (typeof key === "number" ? `[${key}]` : index ? `.${key}` : key)).join("") || "The recipe";

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  // A key that holds nothing is the same as no key.
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}
