import { computed } from "@preact/signals-core";
import { HEAT_SCALE } from "../../lab/heat.ts";
import { element } from "../dom.ts";
import { recipe } from "../store.ts";
import { canvas, viewSize } from "../view.ts";
import { bench, keepUp, readout, studied, type Tool } from "./tool.ts";

/** Maps of ever more pixels, each at the size that takes this long. */
const SECONDS = [0.04, 0.15, 0.9];

function legend(): HTMLElement {
  const ramp = element("div", { className: "ramp" });
  ramp.style.background = `linear-gradient(90deg, ${HEAT_SCALE.map(({ color }) => `rgb(${color.join(" ")})`).join()})`;
  const ticks = HEAT_SCALE.map(({ tests }) => element("span", {}, String(tests)));
  return element(
    "div",
    { className: "legend", role: "img", ariaLabel: "Legend: from 2 box tests, dark, to 512, bright" },
    ramp,
    ...ticks,
  );
}

export const heat: Tool = {
  label: "Heat",
  help: "A map of the box tests that each pixel takes",
  show(host) {
    const [map, line] = [element("canvas", { id: "heat", ariaHidden: "true" }), readout()];
    canvas.after(map);
    host.append(legend(), line);
    const [camera, sky] = [computed(() => recipe.value?.camera), computed(() => recipe.value?.sky)];
    const stop = keepUp(
      line,
      () => ({ ...studied.value, view: [camera.value, sky.value, viewSize.value] }),
      async ({ variant }, isCurrent) => {
        try {
          for (const seconds of SECONDS) {
            const { picture, meanTests } = await (await bench).heat(variant, seconds);
            map.getContext("bitmaprenderer")!.transferFromImageBitmap(picture);
            map.hidden = false;
            line.textContent = `${meanTests.toFixed(1)} box tests a pixel, for a camera ray, its bounce and its shadow ray.`;
            if (!isCurrent()) return;
          }
        } catch (error) {
          map.hidden = true;
          throw error;
        }
      },
    );
    return [stop, () => map.remove()];
  },
};
