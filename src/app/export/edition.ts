/** A sheet of seeds to star, and then one zip. */
import { effect, signal } from "@preact/signals-core";
import { pixelsOf } from "../../jobs/print-size.ts";
import { MAX_SAMPLES } from "../../recipe/limits.ts";
import { counted } from "../../recipe/refusal.ts";
import { button, element } from "../dom.ts";
import { attempt } from "../notice.ts";
import { cardGrid, fillGrid } from "../sheets/cards.ts";
import { showSheet } from "../sheets/sheet.ts";
import { recipe } from "../store.ts";
import { commissioned, mainButton, type Tab, withSamples } from "./form.ts";
import { PaperChoice, SCREENS } from "./paper.ts";

const MOST_SEEDS = 1000;

const paper = new PaperChoice({ width: 1280, height: 960, unit: "px" }, SCREENS);
const [first, count, samples] = [signal(1), signal(20), signal(64)];
/** They stay while the page does, so that several sheets can go into one edition. */
const starred = signal<ReadonlySet<string>>(new Set());

function start(): Promise<void> {
  if (starred.value.size === 0) throw new Error("Star at least one seed first.");
  const seeds = [...starred.value].sort((a, b) => Number(a) - Number(b));
  const order = { format: "png", size: pixelsOf(paper.size.value) } as const;
  const site = location.origin + location.pathname;
  return commissioned({ kind: "edition", order, seeds, site }, (scene) => withSamples(scene, samples.value));
}

function showSeeds(): void {
  const scene = recipe.value!;
  const seeds = Array.from({ length: count.value }, (_, index) => String(first.value + index));
  const toggle = (seed: string) => {
    const next = new Set(starred.value);
    if (!next.delete(seed)) next.add(seed);
    starred.value = next;
  };
  const zip = button("", "Render the starred seeds, with a manifest and a contact sheet", () => {
    if (starred.value.size > 0) sheet.close();
    attempt(start);
  });
  zip.className = "primary";
  const tools = [
    button("Star all", "Star every seed here", () => (starred.value = new Set([...starred.value, ...seeds]))),
    button("Clear", "Take all stars away", () => (starred.value = new Set())),
    zip,
  ];
  const grid = cardGrid("starring");
  const sheet = showSheet("Star the seeds of the edition", tools, grid);
  void fillGrid(
    grid,
    seeds.map((seed) => ({
      label: `Seed ${seed}`,
      help: "Star it",
      recipe: () => ({ ...scene, seed }),
      choose: () => toggle(seed),
    })),
  );
  const stop = effect(() => {
    grid
      .querySelectorAll(".card")
      .forEach((card, index) => (card.ariaPressed = String(starred.value.has(seeds[index]!))));
    zip.textContent = `Download zip of ${starred.value.size}`;
  });
  sheet.addEventListener("close", stop);
}

export const edition: Tab = {
  label: "Edition",
  help: "The same scene on many seeds",
  show(form) {
    paper.show(form, ["px"]);
    form.row("Seeds", [
      form.number("Number of seeds", count, 1, MOST_SEEDS),
      element("span", {}, "from"),
      form.number("First seed", first, 0, 1e9),
    ]);
    form.row("Samples", [form.number("Samples of each picture", samples, 1, MAX_SAMPLES)]);
    form.hint(() => `${counted(starred.value.size, "seed")} starred`);
    form.row("", [mainButton("Choose seeds", "See them side by side, and star those to keep", showSeeds)]);
    form.frame(() => paper.size.value);
  },
};
