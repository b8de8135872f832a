/** Makes the control for a setting from its declaration. */
import type { Controller, GUI } from "lil-gui";
import { type Color, hexOf, linearOf } from "../../recipe/color.ts";
import { valueAt, withValue } from "../../recipe/edit.ts";
import { type Path, settingAt } from "../../recipe/schema/walk.ts";
import { materialNamesFor, withStockMaterial } from "../../recipe/stock.ts";
import { change, edit, recipe } from "../store.ts";

const SLIDER_STEPS = 200;

/** An object whose `value` reads and writes the recipe. */
function bind<Value>(
  path: Path,
  read = (stored: unknown) => stored as Value,
  write = (value: Value): unknown => value,
) {
  return {
    get value() {
      return read(valueAt(recipe.peek(), path));
    },
    set value(next: Value) {
      edit(path, write(next));
    },
  };
}

function addSlider(gui: GUI, path: Path, { min, max, step }: { min: number; max: number; step?: number }): Controller {
  return gui.add(
    bind(path, (stored) => (stored ?? min) as number),
    "value",
    min,
    max,
    step ?? 10 ** Math.floor(Math.log10((max - min) / SLIDER_STEPS)),
  );
}

/** A picker shows colours up to white, so a brighter light keeps its strength apart. */
function addColor(gui: GUI, path: Path): Controller {
  const stored = () => (valueAt(recipe.peek(), path) ?? [1, 1, 1]) as Color;
  const strength = () => Math.max(...linearOf(stored()), 1);
  const bound = bind(
    path,
    () => hexOf(linearOf(stored(), 1 / strength())),
    (hex) => (strength() > 1 ? linearOf(hex, strength()) : hex),
  );
  return gui.addColor(bound, "value");
}

/** The recipe's materials and the stock ones. Choosing a stock one adds it. */
function addMaterialChoice(gui: GUI, path: Path): Controller {
  const DEFAULT = "(default)";
  const bound = {
    get value() {
      return (valueAt(recipe.peek(), path) as string | undefined) ?? DEFAULT;
    },
    set value(chosen: string) {
      const name = chosen === DEFAULT ? undefined : chosen;
      change((before) => withValue(withStockMaterial(before, name), path, name));
    },
  };
  const controller = gui.add(bound, "value", [DEFAULT]);
  const show = controller.updateDisplay.bind(controller);
  let materials: unknown;
  controller.updateDisplay = () => {
    const now = recipe.peek()!;
    if (materials === now.materials) return show();
    materials = now.materials;
    return controller.options([DEFAULT, ...materialNamesFor(now)]);
  };
  return controller;
}

/** A list of numbers or words, typed with commas. It is taken only once it is finished. */
function addTypedList(gui: GUI, path: Path): Controller {
  const bound = bind(
    path,
    (list) => (list as unknown[]).join(", "),
    (text) => (text.match(/[^\s,;]+/g) ?? []).map((word) => (Number.isNaN(Number(word)) ? word : Number(word))),
  );
  let draft: string | undefined;
  const typed = {
    get value() {
      return draft ?? bound.value;
    },
    set value(text: string) {
      draft = text;
    },
  };
  const controller = gui.add(typed, "value");
  return controller.onFinishChange((text: string) => {
    draft = undefined;
    bound.value = text;
    controller.updateDisplay();
  });
}

/** Call `updateDisplay` on them when the recipe changes. */
export function controllersFor(gui: GUI, path: Path, label: string): Controller[] {
  const { control } = settingAt(path)!;
  if (path.at(-1) === "material") return [addMaterialChoice(gui, path).name(label)];
  switch (control?.kind) {
    case undefined:
      return [addTypedList(gui, path).name(label)];
    case "number":
      return [addSlider(gui, path, control).name(label)];
    case "vector":
      return ["X", "Y", "Z"].map((axis, index) => addSlider(gui, [...path, index], control).name(`${label} ${axis}`));
    case "color":
      return [addColor(gui, path).name(label)];
    case "choice":
      return [gui.add(bind(path), "value", [...control.options]).name(label)];
    default:
      return [gui.add(bind(path), "value").name(label)];
  }
}
