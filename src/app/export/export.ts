/** A mode of the page for making prints, editions, loops, models and drawings. */
import { signal } from "@preact/signals-core";
import { millimetresOf, PAPERS, turned } from "../../jobs/print-size.ts";
import type { Mode } from "../mode.ts";
import { showTabs } from "../tabs.ts";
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

export const exporting: Mode = (host) => [
  showTabs(host, TABS, chosen, (tab, controls) => {
    const form = new Form(controls);
    tab.show(form);
    return form.undoings;
  }),
];
