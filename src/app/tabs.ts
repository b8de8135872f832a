import { effect, type Signal, untracked } from "@preact/signals-core";
import { button, element } from "./dom.ts";

/**
 * Adds a row of tabs to `host`, and under it the controls of the chosen one.
 * @param show Puts a tab's controls in place, and gives all that must be undone when it is put away.
 * @returns What puts the chosen one away.
 */
export function showTabs<Tab extends { label: string; help: string }>(
  host: HTMLElement,
  tabs: Tab[],
  chosen: Signal<Tab>,
  show: (tab: Tab, controls: HTMLElement) => (() => void)[],
): () => void {
  const buttons = tabs.map((tab) => button(tab.label, tab.help, () => (chosen.value = tab)));
  const controls = element("div");
  host.append(element("div", { className: "row tabs" }, ...buttons), controls);
  return effect(() => {
    const tab = chosen.value;
    buttons.forEach((each, index) => (each.ariaPressed = String(tabs[index] === tab)));
    controls.replaceChildren();
    const undoings = untracked(() => show(tab, controls));
    return () => undoings.forEach((undo) => undo());
  });
}
