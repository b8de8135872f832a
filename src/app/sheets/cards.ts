/** A grid of scenes to choose from, with thumbnails that are traced one after another. */
import { messageOf } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { element } from "../dom.ts";
import { engine } from "../engine/client.ts";
import { attempt } from "../notice.ts";

const THUMBNAIL = { width: 256, height: 192 };

export interface Card {
  label: string;
  help: string;
  /** It may throw, if the recipe is one that this Kerf cannot open. */
  recipe(): Recipe;
  choose(recipe: Recipe): void;
  /** Shown in the card's corner. */
  extra?: HTMLElement;
}

/** Recipes are often asked for again, as the same objects. */
const thumbnails = new WeakMap<Recipe, ImageBitmap>();

async function paint(card: Card, canvas: HTMLCanvasElement): Promise<void> {
  try {
    const recipe = card.recipe();
    if (!thumbnails.has(recipe)) thumbnails.set(recipe, await (await engine).thumbnail(recipe, THUMBNAIL));
    canvas.getContext("2d")!.drawImage(thumbnails.get(recipe)!, 0, 0);
    canvas.classList.add("drawn");
  } catch (error) {
    canvas.replaceWith(element("p", {}, messageOf(error)));
  }
}

export const cardGrid = (className = "") => element("ul", { className: `cards ${className}` });

/** Replaces the cards of a grid that is on screen. Tracing stops when they leave it. */
export async function fillGrid(grid: HTMLElement, cards: Card[]): Promise<void> {
  const canvases = cards.map(() => element("canvas", THUMBNAIL));
  grid.replaceChildren(
    ...cards.map((card, index) => {
      const onclick = () => attempt(() => card.choose(card.recipe()));
      return element(
        "li",
        {},
        element(
          "button",
          { className: "card", title: card.help, onclick },
          canvases[index]!,
          element("span", {}, card.label),
        ),
        card.extra ?? "",
      );
    }),
  );
  for (const [index, canvas] of canvases.entries()) if (canvas.isConnected) await paint(cards[index]!, canvas);
}
