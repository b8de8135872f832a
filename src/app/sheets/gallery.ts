import { galleryText } from "../../formats/gallery.ts";
import { parseRecipeText } from "../../recipe/parse.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { button, download, element } from "../dom.ts";
import { star, starredTexts, unstar } from "../gallery-store.ts";
import { chooseFile } from "../intake.ts";
import { attempt, notify } from "../notice.ts";
import { showStar } from "../panel/header.ts";
import { open } from "../store.ts";
import { type Card, cardGrid, fillGrid } from "./cards.ts";
import { showSheet } from "./sheet.ts";

/** Kept, so that their thumbnails are. */
const parsed = new Map<string, Recipe>();

function recipeOf(text: string): Recipe {
  if (!parsed.has(text)) parsed.set(text, parseRecipeText(text));
  return parsed.get(text)!;
}

export function showGallery(): Promise<void> {
  const grid = cardGrid();
  const thenRefresh = (work: () => Promise<unknown>) => () => attempt(() => work().then(refresh));

  const cardFor = (text: string, index: number, texts: string[]): Card => {
    const label = `Scene ${texts.length - index}`;
    const remove = async () => {
      await unstar(text);
      notify(`Removed ${label}.`, { action: { label: "Put it back", run: thenRefresh(() => star([recipeOf(text)])) } });
    };
    const extra = Object.assign(button("×", "Take it out of the gallery", thenRefresh(remove)), {
      ariaLabel: `Remove ${label}`,
    });
    return {
      label,
      help: "Open this scene",
      recipe: () => recipeOf(text),
      choose: (recipe) => (open(recipe), sheet.close()),
      extra,
    };
  };

  async function refresh(): Promise<void> {
    const texts = await starredTexts();
    void showStar();
    void fillGrid(grid, texts.map(cardFor));
    if (texts.length === 0)
      grid.append(element("li", { className: "empty" }, "Nothing yet. Star a scene to keep it here, in this browser."));
  }

  const save = async () =>
    download(new Blob([galleryText(await starredTexts())], { type: "application/json" }), "kerf-gallery.json");
  const tools = [
    button(
      "Import",
      "Add the scenes of a gallery file",
      thenRefresh(() => chooseFile("scene")),
    ),
    button("Export", "Save the whole gallery as one file", () => attempt(save)),
  ];
  const sheet = showSheet("Gallery", tools, grid);
  return refresh();
}
