/** What the lab's tools share. */
import { computed, effect, signal } from "@preact/signals-core";
import { clamp } from "../../recipe/numbers.ts";
import { messageOf } from "../../recipe/refusal.ts";
import { element } from "../dom.ts";
import { engine } from "../engine/client.ts";
import { recipe } from "../store.ts";

export interface Tool {
  label: string;
  help: string;
  /** Puts its controls in `host`, and gives all that must be undone when it is put away. */
  show(host: HTMLElement): (() => void)[];
}

export const bench = engine.then((remote) => remote.lab());

/** Of the one that the tools show. */
export const variantIndex = signal(0);

const objects = computed(() => recipe.value?.objects);
const seeds = computed(() => JSON.stringify([recipe.value?.seed, recipe.value?.seeds]));

/** Changes whenever the tree does. */
export const studied = computed(() => ({ variant: variantIndex.value, objects: objects.value, seeds: seeds.value }));

export const readout = () => element("p", { className: "readout", role: "status" });

/**
 * Does some work whenever the signals that `inputs` reads change: one at a time, and skipping to the latest.
 * A failure is shown in `line`.
 */
export function keepUp<Inputs>(
  line: HTMLElement,
  inputs: () => Inputs,
  work: (inputs: Inputs, isCurrent: () => boolean) => Promise<void>,
): () => void {
  let last = Promise.resolve();
  return effect(() => {
    const given = inputs();
    let isCurrent = true;
    last = last
      .then(() => (isCurrent ? work(given, () => isCurrent) : undefined))
      .catch((error: unknown) => void (line.textContent = messageOf(error)));
    return () => void (isCurrent = false);
  });
}

/** A slider of whole numbers from 0, with a button at each end. */
export function stepper(label: string) {
  const [value, most] = [signal(0), signal(0)];
  const slider = element("input", { type: "range", min: "0", className: "wide", ariaLabel: label });
  slider.oninput = () => (value.value = slider.valueAsNumber);
  const step = (text: string, name: string, by: number) => {
    const onclick = () => (value.value = clamp(Math.min(value.value, most.value) + by, 0, most.value));
    return element("button", { className: "icon", ariaLabel: `${name} ${label.toLowerCase()}`, onclick }, text);
  };
  const stop = effect(() => void Object.assign(slider, { max: most.value, value: value.value }));
  const row = element("div", { className: "row" }, step("‹", "Previous", -1), slider, step("›", "Next", 1));
  return { row, value, most, stop };
}
