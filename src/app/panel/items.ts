/** What the panel shows for a part of the recipe, worked out from the schema. */
import * as z from "zod";
import { formatPath, valueAt, withValue } from "../../recipe/edit.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { coreOf, keysAt, type Path, schemaAt, settingAt } from "../../recipe/schema/walk.ts";
import { change } from "../store.ts";

/** An item keeps its control for as long as its key stays the same. */
export type Item = { key: string; label: string; help: string } & (
  | { kind: "setting"; path: Path }
  | { kind: "button"; run(this: void): unknown }
  | { kind: "folder"; items(recipe: Recipe): Item[] }
);

export const action = (label: string, help: string, run: () => unknown, path: Path = []): Item => ({
  kind: "button",
  key: `${formatPath(path)}: ${label}`,
  label,
  help,
  run,
});

export const folder = (label: string, help: string, items: (recipe: Recipe) => Item[], path: Path = [label]): Item => ({
  kind: "folder",
  key: `${formatPath(path)}/`,
  label,
  help,
  items,
});

export const set = (path: Path, value: unknown) => () => change((recipe) => withValue(recipe, path, value));

const changeList = (path: Path, make: (list: unknown[]) => unknown[]) => () =>
  change((recipe) => withValue(recipe, path, make(valueAt(recipe, path) as unknown[])));

const singular = (label: string) => label.replace(/(?<=ch)es$|s$/, "");

export const removal = (path: Path) =>
  action(
    "Remove",
    "Take this out of the scene",
    changeList(path.slice(0, -1), (list) => list.toSpliced(path.at(-1) as number, 1)),
    path,
  );

/** The items of a group's keys: all of them, unless some are named. */
export const groupItems = (recipe: Recipe, path: Path, keys = keysAt(path)) =>
  keys.flatMap((key) => itemsAt(recipe, [...path, key]));

export const otherKeys = (path: Path, ...shown: string[]) => keysAt(path).filter((key) => !shown.includes(key));

/** A folder for each item of a list. */
export function listFolders(recipe: Recipe, path: Path): Item[] {
  const { label, help } = settingAt(path)!;
  return (valueAt(recipe, path) as { material?: string; shape?: string }[]).map(({ material, shape }, index) => {
    const at = [...path, index];
    const earlier = action(
      "Move up",
      "Put it before the one above",
      changeList(path, (list) => list.toSpliced(index - 1, 2, list[index], list[index - 1])),
      at,
    );
    const title = [`${singular(label)} ${index + 1}`, material ?? shape].filter(Boolean).join(": ");
    return folder(title, help, (now) => [...groupItems(now, at), ...(index ? [earlier] : []), removal(at)], at);
  });
}

/** A control for each colour. Swatches that have weights keep one each. */
function colorItems(recipe: Recipe, path: Path): Item[] {
  const { label, help } = settingAt(path)!;
  const name = singular(label);
  const weights = [...path.slice(0, -1), "weights"];
  const resize = (make: <Value>(list: Value[], added: Value) => Value[]) => () =>
    change((before) => {
      const resized = withValue(before, path, make(valueAt(before, path) as string[], "#ffffff"));
      const shares = valueAt(before, weights) as number[] | undefined;
      return shares?.length ? withValue(resized, weights, make(shares, Math.min(...shares) || 1)) : resized;
    });
  const colors = valueAt(recipe, path) as unknown[];
  return [
    ...colors.map((_, index): Item => ({
      kind: "setting",
      key: formatPath([...path, index]),
      label: `${name} ${index + 1}`,
      help,
      path: [...path, index],
    })),
    action(
      `Add ${name.toLowerCase()}`,
      help,
      resize((list, added) => [...list, added]),
      path,
    ),
    ...(colors.length
      ? [
          action(
            `Remove ${name.toLowerCase()}`,
            "Take the last one away",
            resize((list) => list.slice(0, -1)),
            path,
          ),
        ]
      : []),
  ];
}

export function itemsAt(recipe: Recipe, path: Path): Item[] {
  const { label, help, control, when } = settingAt(path)!;
  if (when && !when(valueAt(recipe, path.slice(0, -1)) as Record<string, unknown>)) return [];
  const schema = schemaAt(path)!;
  const itemControl = coreOf(schema) instanceof z.ZodArray ? settingAt([...path, 0])?.control : undefined;
  if (itemControl?.kind === "color") return colorItems(recipe, path);
  if (control ?? itemControl) return [{ kind: "setting", key: formatPath(path), label, help, path }];
  if (coreOf(schema) instanceof z.ZodArray) {
    return [
      ...listFolders(recipe, path),
      action(
        `Add ${singular(label).toLowerCase()}`,
        help,
        changeList(path, (list) => [...list, {}]),
        path,
      ),
    ];
  }
  if (valueAt(recipe, path) === undefined) return [action(`+ ${label}`, help, set(path, {}), path)];
  const leaving =
    schema instanceof z.ZodOptional ? [action("Remove", "Do without this", set(path, undefined), path)] : [];
  return [folder(label, help, (now) => [...groupItems(now, path), ...leaving], path)];
}
