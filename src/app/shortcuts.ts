import type { Command } from "./command.ts";
import { isTyping } from "./dom.ts";
import { attempt } from "./notice.ts";
import { undoHistory } from "./store.ts";

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

export function bindCommands(commands: Record<string, Command>): void {
  for (const [id, { help, keys, run }] of Object.entries(commands)) {
    const control = document.getElementById(id);
    if (control) Object.assign(control, { title: `${help} (${keys[0]})`, onclick: () => attempt(run) });
  }

  // lil-gui stops keys from bubbling out of its controls, so they are caught on the way in.
  const capture = { capture: true };
  addEventListener(
    "keydown",
    (event) => {
      // Some keyboards need AltGr or Option to type a bracket, but no shortcut is Alt and a letter.
      if (
        !event.key ||
        (event.altKey && /^[a-z]$/i.test(event.key)) ||
        isTyping(event.target) ||
        document.querySelector("dialog[open]")
      )
        return;
      const command = Object.values(commands).find(({ keys }) => keys.includes(nameOf(event)));
      if (!command) return;
      event.preventDefault();
      // A focused number's box does not show changes from elsewhere.
      if (event.target instanceof HTMLInputElement && event.target.closest(".lil-number")) event.target.blur();
      attempt(command.run);
    },
    capture,
  );
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, () => undoHistory.endGesture(), capture);
}
