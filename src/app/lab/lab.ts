/** The lab: a mode of the page that shows how the scene's tree is walked. */
import { effect, signal, untracked } from "@preact/signals-core";
import { VARIANTS } from "../../lab/variants.ts";
import { button, element } from "../dom.ts";
import type { Mode } from "../mode.ts";
import { attempt } from "../notice.ts";
import "../styles/lab.css";
import { showComparison } from "./comparison.ts";
import { heat } from "./heat.ts";
import { levels } from "./levels.ts";
import { nearest, segment } from "./probes.ts";
import { ray } from "./ray.ts";
import { bench, variantIndex } from "./tool.ts";

const TOOLS = [heat, levels, ray, nearest, segment];
const chosen = signal(heat);

export const lab: Mode = (host) => {
  const variants = element(
    "select",
    { id: "variant", className: "wide" },
    ...VARIANTS.map(({ name }) => new Option(name)),
  );
  variants.onchange = () => (variantIndex.value = variants.selectedIndex);
  const tabs = TOOLS.map((tool) => button(tool.label, tool.help, () => (chosen.value = tool)));
  const [about, controls] = [element("p", { className: "hint" }), element("div")];
  const compare = button("Compare", "Measure all the variants on this scene", () => attempt(showComparison));
  host.append(
    element("div", { className: "row" }, element("label", { htmlFor: "variant" }, "Tree"), variants, compare),
    about,
    element("div", { className: "row tabs" }, ...tabs),
    controls,
  );
  return [
    effect(() => {
      variants.selectedIndex = variantIndex.value;
      about.textContent = `${VARIANTS[variantIndex.value]!.help}.`;
    }),
    effect(() => {
      const tool = chosen.value;
      tabs.forEach((tab, index) => (tab.ariaPressed = String(TOOLS[index] === tool)));
      controls.replaceChildren();
      const undoings = untracked(() => tool.show(controls));
      return () => undoings.forEach((undo) => undo());
    }),
    () => void bench.then((remote) => remote.clear()).catch(() => undefined),
  ];
};
