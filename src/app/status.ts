import { effect } from "@preact/signals-core";
import { counted, formatCount } from "../recipe/refusal.ts";
import { byId } from "./dom.ts";
import { recipe, report } from "./store.ts";

export function showStatus(): void {
  const line = byId("status");
  effect(() => {
    if (!report.value || !recipe.value) return;
    const { backend, device, shapeCount, samples, isDone, secondsLeft } = report.value;
    const progress = isDone
      ? counted(samples, "sample")
      : `${formatCount(samples)} of ${formatCount(recipe.value.render.samples)} samples`;
    const estimate =
      !isDone && samples > 0 && recipe.value.render.noise > 0 ? [`about ${Math.ceil(secondsLeft)} s left`] : [];
    line.textContent = [
      backend === "cpu" ? `CPU, ${device}` : "WebGPU",
      counted(shapeCount, "shape"),
      progress,
      ...estimate,
    ].join(" · ");
    line.title = device;
  });
}
