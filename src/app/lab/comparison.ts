/** A table of all the variants on this scene, with a chart of any one column. */
import { effect, signal } from "@preact/signals-core";
import type { Row } from "../../lab/compare.ts";
import { type Column, COLUMNS } from "../../lab/table.ts";
import { VARIANTS } from "../../lab/variants.ts";
import { button, element } from "../dom.ts";
import { showSheet } from "../sheets/sheet.ts";
import { bench } from "./tool.ts";

/** The bar of a figure that is far past the baseline's would leave no room to compare the rest. */
const MOST_OVER_BASELINE = 3;

function cellsOf(row: Row | undefined, charted: Column, longest: number): HTMLElement[] {
  if (!row || "refusal" in row)
    return [element("td", { colSpan: COLUMNS.length + 1, className: "hint" }, row?.refusal ?? "…")];
  const value = row[charted.key];
  const bar = element("div", { className: `bar ${value > longest ? "cut" : ""}` });
  bar.style.width = `${100 * Math.min(value / longest, 1)}%`;
  return [
    element("td", { className: "chart" }, bar),
    ...COLUMNS.map(({ key, format }) => element("td", {}, format(row[key]))),
  ];
}

export async function showComparison(): Promise<void> {
  const [rows, charted] = [signal<Row[]>([]), signal(COLUMNS.at(-1)!)];
  const [title, body] = [element("th"), element("tbody")];
  const choosers = COLUMNS.map((column) => button(column.label, "Chart this column", () => (charted.value = column)));
  const head = element(
    "tr",
    {},
    element("th", {}, "Variant"),
    title,
    ...choosers.map((each) => element("th", {}, each)),
  );
  const note =
    "Each variant after the baseline changes one thing from it. All send the same camera, bounce and shadow rays.";
  const table = element("table", {}, element("caption", { className: "hint" }, note), element("thead", {}, head), body);
  const sheet = showSheet(
    "Trees and walks on this scene",
    [],
    element("div", { className: "comparison", tabIndex: 0 }, table),
  );
  const stop = effect(() => {
    const values = rows.value.flatMap((row) => ("refusal" in row ? [] : row[charted.value.key]));
    const longest = Math.min(Math.max(...values), Math.max(values[0]!, MOST_OVER_BASELINE * (values[1] ?? 0))) || 1;
    title.textContent = `Chart: ${charted.value.label}`;
    choosers.forEach((each, index) => (each.ariaPressed = String(COLUMNS[index] === charted.value)));
    body.replaceChildren(
      ...VARIANTS.map(({ name, help }, index) =>
        element("tr", {}, element("th", { title: help }, name), ...cellsOf(rows.value[index], charted.value, longest)),
      ),
    );
  });
  sheet.addEventListener("close", stop);
  for (let index = 0; index < VARIANTS.length && sheet.open; index++) {
    const row = await (await bench).measure(index);
    rows.value = [...rows.value, row];
  }
}
