import type { Recipe } from "../../recipe/schema/recipe.ts";
import { varied } from "../../recipe/vary.ts";
import { button, element } from "../dom.ts";
import { open, recipe } from "../store.ts";
import { cardGrid, fillGrid } from "./cards.ts";
import { showSheet } from "./sheet.ts";

const COUNT = 9;

const strength = element("input", {
  type: "range",
  min: "0.05",
  max: "1",
  step: "0.05",
  value: "0.5",
  title: "How far the variations stray. Locked sides of the scene stay as they are",
});

export function showVariations(): void {
  const source = recipe.value;
  if (!source) return;
  const grid = cardGrid("square");
  const deal = () => {
    const cards = Array.from({ length: COUNT }, (_, index) => {
      const variation = varied(source, strength.valueAsNumber, Math.random);
      return { label: `Variation ${index + 1}`, help: "Adopt this one", recipe: () => variation, choose };
    });
    void fillGrid(grid, cards);
  };
  const choose = (chosen: Recipe) => {
    open(chosen);
    sheet.close();
  };
  strength.onchange = deal;
  const sheet = showSheet(
    "Variations",
    [element("label", {}, "Strength", strength), button("More", "Deal nine others", deal)],
    grid,
  );
  deal();
}
