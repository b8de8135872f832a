/** Makes the control for a setting from its declaration. */
import { effect } from "@preact/signals-core";
import type { Controller, GUI } from "lil-gui";
import { type Color, hexOf, linearOf } from "../../recipe/color.ts";
import { valueAt } from "../../recipe/edit.ts";
import type { Control } from "../../recipe/schema/setting.ts";
import { type Path, settingAt } from "../../recipe/schema/walk.ts";
import { edit, recipe } from "../store.ts";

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

function controllersFor(gui: GUI, path: Path, control: Control, label: string): Controller[] {
  switch (control.kind) {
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

/** The control follows the recipe until the returned function is called. */
export function addSetting(gui: GUI, path: Path): () => void {
  const { control, label, help } = settingAt(path)!;
  const controllers = controllersFor(gui, path, control!, label);
  for (const { domElement } of controllers) domElement.title = help;
  return effect(() => {
    if (recipe.value) for (const controller of controllers) controller.updateDisplay();
  });
}
