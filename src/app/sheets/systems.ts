/** Opens an entry of a Fractint file, after asking which if there are several. */
import type { Entry } from "../../formats/fractint.ts";
import { showcaseOf, withSystem } from "../../generate/ifs/staging.ts";
import { blaming } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { element } from "../dom.ts";
import { open, recipe } from "../store.ts";
import { cardGrid, fillGrid } from "./cards.ts";
import { showSheet } from "./sheet.ts";

/** Each is traced for its card, so a long file is shown a part at a time. */
const MOST_CARDS = 60;

/** In the place of the scene's own system, if it has one; and otherwise alone. */
function sceneOf(entry: Entry, scene?: Recipe): Recipe {
  const hasSystem = scene?.objects.some(({ ifs }) => ifs);
  return blaming(entry.name, () => (scene && hasSystem ? withSystem(scene, entry.read()) : showcaseOf(entry.read())));
}

export function openEntries(entries: Entry[]): void {
  const scene = recipe.value;
  if (entries.length === 1) return open(sceneOf(entries[0]!, scene));
  const [grid, filter] = [
    cardGrid(),
    element("input", { type: "text", placeholder: "Find by name", ariaLabel: "Find by name" }),
  ];
  const sheet = showSheet(`Choose one of ${entries.length} systems`, [filter], grid);
  const cards = entries.map((entry) => {
    let made: Recipe | undefined;
    const choose = (chosen: Recipe) => {
      open(chosen);
      sheet.close();
    };
    return { label: entry.name, help: `Open ${entry.name}`, recipe: () => (made ??= sceneOf(entry, scene)), choose };
  });
  const show = () => {
    const wanted = filter.value.trim().toLowerCase();
    void fillGrid(grid, cards.filter(({ label }) => label.toLowerCase().includes(wanted)).slice(0, MOST_CARDS));
  };
  filter.oninput = show;
  show();
}
