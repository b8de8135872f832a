/** The lab: a mode of the page that shows how the scene's tree is walked. */
import { effect, signal } from "@preact/signals-core";
import { VARIANTS } from "../../lab/variants.ts";
import { button, element } from "../dom.ts";
import type { Mode } from "../mode.ts";
import { attempt } from "../notice.ts";
import { showTabs } from "../tabs.ts";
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
  const about = element("p", { className: "hint" });
  const compare = button("Compare", "Measure all the variants on this scene", () => attempt(showComparison));
  host.append(
    element("div", { className: "row" }, element("label", { htmlFor: "variant" }, "Tree"), variants, compare),
    about,
  );
  return [
    effect(() => {
      variants.selectedIndex = variantIndex.value;
      about.textContent = `${VARIANTS[variantIndex.value]!.help}.`;
    }),
    showTabs(host, TOOLS, chosen, (tool, controls) => tool.show(controls)),
    () => void bench.then((remote) => remote.clear()).catch(() => undefined),
  ];
};
