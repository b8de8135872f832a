/** A mode of the page for making prints, editions, loops, models and drawings. */
import { effect, signal, untracked } from "@preact/signals-core";
import { millimetresOf, PAPERS, turned } from "../../jobs/print-size.ts";
import { button, element } from "../dom.ts";
import type { Mode } from "../mode.ts";
import "../styles/export.css";
import { viewSize } from "../view.ts";
import { edition } from "./edition.ts";
import { commissioned, Form, mainButton, type Tab } from "./form.ts";
import { loopTab } from "./loop.ts";
import { PaperChoice } from "./paper.ts";
import { print } from "./print.ts";

const plotterPaper = new PaperChoice(turned(PAPERS.A4!));

const plot: Tab = {
  label: "Plot",
  help: "Line art for a pen plotter",
  show(form) {
    plotterPaper.show(form, ["mm", "cm", "in"]);
    form.hint(() => "Edges and outlines, with hidden lines removed.");
    const start = () => commissioned({ kind: "svg", size: millimetresOf(plotterPaper.size.value) });
    form.row("", [mainButton("Download SVG", "In millimetres, with the recipe inside", start)]);
    form.frame(() => plotterPaper.size.value);
  },
};

const model: Tab = {
  label: "Model",
  help: "The scene for Blender and other 3D programs",
  show(form) {
    form.hint(() => "Shapes, materials, suns and the camera. The sky and the fog are not in it.");
    form.row("", [
      mainButton("Download glTF", "One .glb file, with the recipe inside", () =>
        commissioned({ kind: "glb", size: viewSize.value }),
      ),
    ]);
  },
};

const TABS = [print, edition, loopTab, plot, model];
const chosen = signal(print);

export const exporting: Mode = (host) => {
  const tabs = TABS.map((tab) => button(tab.label, tab.help, () => (chosen.value = tab)));
  const controls = element("div");
  host.append(element("div", { className: "row tabs" }, ...tabs), controls);
  return [
    effect(() => {
      const [tab, form] = [chosen.value, new Form(controls)];
      tabs.forEach((each, index) => (each.ariaPressed = String(TABS[index] === tab)));
      controls.replaceChildren();
      untracked(() => tab.show(form));
      return () => form.undoings.forEach((undo) => undo());
    }),
  ];
};
