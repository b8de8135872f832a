/** The controls of the export panel. Each shows a signal, and changes it. */
import { effect, type Signal } from "@preact/signals-core";
import { type Commission, fileNameOf } from "../../jobs/commission.ts";
import type { Size } from "../../compute/device.ts";
import { clamp } from "../../recipe/numbers.ts";
import { messageOf } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { button, element } from "../dom.ts";
import { attempt } from "../notice.ts";
import { recipe } from "../store.ts";
import { runExport } from "./progress.ts";

export class Form {
  readonly undoings: (() => void)[] = [];

  constructor(private readonly host: HTMLElement) {}

  /** Does something now, and again whenever the signals that it reads change. */
  keep(work: () => void | (() => void)): void {
    this.undoings.push(effect(work));
  }

  /** @param isShown May read signals. */
  row(label: string, controls: (Node | string)[], isShown = () => true): void {
    const row = element(
      "div",
      { className: "row form" },
      label && element("span", { className: "label" }, label),
      ...controls,
    );
    this.host.append(row);
    this.keep(() => void (row.hidden = !isShown()));
  }

  number(ariaLabel: string, value: Signal<number>, min: number, max: number, isWhole = true): HTMLInputElement {
    const input = element("input", {
      type: "number",
      className: "wide",
      ariaLabel,
      title: ariaLabel,
      step: isWhole ? "1" : "any",
    });
    input.onchange = () => {
      const typed = isWhole ? Math.round(input.valueAsNumber) : input.valueAsNumber;
      if (Number.isFinite(typed)) value.value = clamp(typed, min, max);
      input.valueAsNumber = value.value;
    };
    this.keep(() => void (input.valueAsNumber = value.value));
    return input;
  }

  /** @param labels By value. */
  choice<Value extends string>(
    ariaLabel: string,
    value: Signal<Value>,
    labels: Record<Value, string>,
  ): HTMLSelectElement {
    const options = Object.entries<string>(labels).map(([key, label]) => new Option(label, key));
    const select = element("select", { className: "wide", ariaLabel }, ...options);
    select.onchange = () => (value.value = select.value as Value);
    this.keep(() => void (select.value = value.value));
    return select;
  }

  /** A line of text, or the refusal that working it out meets. */
  hint(words: () => string): void {
    const line = element("p", { className: "hint", role: "status" });
    this.host.append(line);
    this.keep(() => {
      try {
        line.textContent = words();
      } catch (error) {
        line.textContent = messageOf(error);
      }
    });
  }

  /** Shows the picture in the shape that the file will have. */
  frame(size: () => Size): void {
    this.keep(() => {
      document.body.style.setProperty("--frame-aspect", String(clamp(size().width / size().height, 1 / 16, 16)));
      document.body.classList.add("framed");
      return () => document.body.classList.remove("framed");
    });
  }
}

export const mainButton = (label: string, help: string, run: () => unknown) =>
  Object.assign(
    button(label, help, () => attempt(run)),
    { className: "primary wide" },
  );

/** Exports the scene as it is now. */
export function commissioned(commission: Commission, change: (now: Recipe) => Recipe = (now) => now): Promise<void> {
  const scene = change(recipe.value!);
  const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return runExport({ id, name: fileNameOf(commission, scene.seed), recipe: scene, commission });
}

export const withSamples = (scene: Recipe, samples: number): Recipe => ({
  ...scene,
  render: { ...scene.render, samples },
});

export interface Tab {
  label: string;
  help: string;
  show(form: Form): void;
}
