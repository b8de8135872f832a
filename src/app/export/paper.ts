/** A size in pixels or on paper, and its controls. */
import { batch, computed, signal } from "@preact/signals-core";
import { DEFAULT_DPI, MILLIMETRES, PAPERS, type PrintSize, turned } from "../../jobs/print-size.ts";
import { isEqual } from "../../recipe/edit.ts";
import { button, element } from "../dom.ts";
import type { Form } from "./form.ts";

const MOST_LENGTH = 100_000;

export class PaperChoice {
  readonly dpi = signal(DEFAULT_DPI);
  #width = signal(1);
  #height = signal(1);
  #unit = signal<PrintSize["unit"]>("px");
  readonly size = computed((): PrintSize => ({
    width: this.#width.value,
    height: this.#height.value,
    unit: this.#unit.value,
  }));

  /** @param offered Upright, by name. */
  constructor(
    first: PrintSize,
    private readonly offered: Record<string, PrintSize> = PAPERS,
  ) {
    this.#set(first);
  }

  show(form: Form, units: PrintSize["unit"][]): void {
    const papers = element("select", { className: "wide", ariaLabel: "Paper" });
    papers.append(...["Custom", ...Object.keys(this.offered)].map((name) => new Option(name)));
    papers.onchange = () => {
      const [paper, { width, height }] = [this.offered[papers.value], this.size.value];
      if (paper) this.#set(width > height ? turned(paper) : paper);
    };
    const unit = element(
      "select",
      { ariaLabel: "Unit", hidden: units.length === 1 },
      ...units.map((name) => new Option(name)),
    );
    unit.onchange = () => this.#convert(unit.value as PrintSize["unit"]);
    form.keep(() => {
      const size = this.size.value;
      unit.value = size.unit;
      papers.value =
        Object.keys(this.offered).find((name) =>
          [size, turned(size)].some((way) => isEqual(way, this.offered[name])),
        ) ?? "Custom";
    });
    const side = (name: string, length: typeof this.dpi) => form.number(name, length, 0.1, MOST_LENGTH, false);
    form.row("Format", [
      papers,
      button("Turn", "Swap the width and the height", () => this.#set(turned(this.size.value))),
    ]);
    form.row("Size", [side("Width", this.#width), "×", side("Height", this.#height), unit]);
  }

  /** The picture keeps its size. */
  #convert(unit: PrintSize["unit"]): void {
    const millimetres = (of: PrintSize["unit"]) => (of === "px" ? MILLIMETRES.in / this.dpi.value : MILLIMETRES[of]);
    const { width, height, unit: before } = this.size.value;
    const converted = (length: number) =>
      Number(((length * millimetres(before)) / millimetres(unit)).toFixed(unit === "px" ? 0 : 2));
    this.#set({ width: converted(width), height: converted(height), unit });
  }

  #set({ width, height, unit }: PrintSize): void {
    batch(() => ([this.#width.value, this.#height.value, this.#unit.value] = [width, height, unit]));
  }
}

const pixels = (width: number, height: number): PrintSize => ({ width, height, unit: "px" });

export const SCREENS = {
  Small: pixels(480, 640),
  Square: pixels(1080, 1080),
  HD: pixels(1080, 1920),
  "4K": pixels(2160, 3840),
};
