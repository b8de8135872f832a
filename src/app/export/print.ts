import { signal } from "@preact/signals-core";
import { MAX_DPI, PAPERS, pixelsOf, turned } from "../../jobs/print-size.ts";
import { MAX_SAMPLES } from "../../recipe/limits.ts";
import { formatCount } from "../../recipe/refusal.ts";
import { element } from "../dom.ts";
import { edit, recipe } from "../store.ts";
import { commissioned, mainButton, type Tab, withSamples } from "./form.ts";
import { PaperChoice, SCREENS } from "./paper.ts";

const FORMATS = { png8: "PNG, 8 bits", png16: "PNG, 16 bits", exr: "EXR, with passes" };

const paper = new PaperChoice(turned(PAPERS.A4!), { ...PAPERS, ...SCREENS });
const [format, samples] = [signal<keyof typeof FORMATS>("png8"), signal(64)];

function start(): Promise<void> {
  const size = pixelsOf(paper.size.value, paper.dpi.value);
  const order = {
    format: format.value === "exr" ? "exr" : "png",
    bits: format.value === "png16" ? 16 : 8,
    size,
    dpi: paper.dpi.value,
  } as const;
  return commissioned({ kind: "print", order }, (scene) => withSamples(scene, samples.value));
}

export const print: Tab = {
  label: "Print",
  help: "One large picture",
  show(form) {
    const alpha = element("input", { type: "checkbox" });
    alpha.onchange = () => edit(["sky", "backdrop"], alpha.checked ? "transparent" : "sky");
    form.keep(() => void (alpha.checked = recipe.value?.sky.backdrop === "transparent"));
    paper.show(form, ["px", "mm", "cm", "in"]);
    form.row("DPI", [
      form.number("DPI", paper.dpi, 1, MAX_DPI),
      "Samples",
      form.number("Samples of the print", samples, 1, MAX_SAMPLES),
    ]);
    form.row("File", [form.choice("File", format, FORMATS), element("label", {}, alpha, "Alpha")]);
    form.hint(() => {
      const { width, height } = pixelsOf(paper.size.value, paper.dpi.value);
      return `${formatCount(width)} × ${formatCount(height)} pixels`;
    });
    form.row("", [mainButton("Render print", "It goes on in a hidden tab, and after a reload", start)]);
    form.frame(() => paper.size.value);
  },
};
