import type { Command } from "../command.ts";
import { element } from "../dom.ts";
import { showSheet } from "./sheet.ts";

const GESTURES = {
  Drag: "Orbit. The arrow keys do too",
  "Shift+drag": "Pan. So do the right button and two fingers",
  Scroll: "Zoom. So do a pinch, + and -",
  Click: "Select a box, to edit it or its branch",
  "Double click": "Focus there",
  Drop: "A recipe, a file that Kerf made, an .ifs file, a palette, a panorama or a font",
  Paste: "A link, a recipe, a Fractint entry, colours or a coolors link",
};

export function showHelp(commands: Record<string, Command>): void {
  const rows = [
    ...Object.entries(GESTURES),
    ...Object.values(commands).map(({ keys, help }) => [keys[0]!, help] as const),
  ];
  const entries = rows.map(([key, help]) =>
    element("div", {}, element("dt", {}, element("kbd", {}, key)), element("dd", {}, help)),
  );
  showSheet("Keys and gestures", [], element("dl", { className: "keys", tabIndex: 0 }, ...entries));
}
