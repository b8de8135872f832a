import { effect, signal } from "@preact/signals-core";
import { vec3 } from "gl-matrix";
import type { Camera } from "../../../shaders/camera/camera.wgsl";
import { FAR } from "../../../shaders/math/constants.wgsl";
import { centerOf } from "../../generate/geometry.ts";
import type { Tour } from "../../lab/tour.ts";
import { counted } from "../../recipe/refusal.ts";
import { plus } from "../../recipe/vector.ts";
import { element } from "../dom.ts";
import { showDrawing } from "../overlay/drawing.ts";
import { boxPath, dotPath, linePath } from "../overlay/projection.ts";
import { takeClicks } from "../selection/selection.ts";
import { diagramOf } from "./diagram.ts";
import { bench, keepUp, readout, stepper, studied, type Tool } from "./tool.ts";

const isHit = (distance: number) => distance < FAR / 2;

function wordsFor({ steps, stops }: Tour, index: number): string {
  const [{ node, isEntered, bound, leaf }, next] = [steps[index]!, steps[index + 1]];
  if (!node)
    return `Done after ${counted(index, "box test")}: ${leaf ? `the ray hits at ${bound.toPrecision(3)}` : "the ray hits nothing"}.`;
  const { isLeaf, missLink } = stops.get(node)!;
  const start = `Test ${index + 1}: ${isLeaf ? "leaf" : "node"} ${node}`;
  if (!next) return `${start}. The rest of this walk is too long to show.`;
  if (missLink === undefined) return `${start} is ${isEntered ? "hit, and goes on the stack" : "missed"}.`;
  if (!isEntered)
    return `${start} is missed${isHit(bound) ? ", or lies past the best hit" : ""}. Follow its miss link.`;
  if (!isLeaf) return `${start} is hit. Follow its hit link.`;
  if (next.bound === bound) return `${start} is entered, but its shape gives no nearer hit. Follow its miss link.`;
  return `${start} is hit at ${next.bound.toPrecision(3)}. ${next.node === missLink ? "Follow its miss link" : "Nothing in its partition is nearer, so leave that"}.`;
}

function pathsFor(camera: Camera, { origin, direction, steps, stops }: Tour, index: number): Record<string, string> {
  const { node, leaf } = steps[index]!;
  const { bound } = steps.at(-1)!;
  const root = stops.get(0)!.box;
  const reach = isHit(bound) ? bound : vec3.distance(origin, centerOf(root)) + vec3.distance(root.min, root.max);
  const end = plus(origin, direction, reach);
  const stop = node || leaf ? stops.get(node || leaf) : undefined;
  const linkPath = (target?: number) => {
    const box = node && target ? stops.get(target)?.box : undefined;
    return box ? boxPath(camera, box) + linePath(camera, centerOf(stop!.box), centerOf(box)) : "";
  };
  return {
    miss: linkPath(stop?.missLink),
    hit: linkPath(stop?.hitLink),
    chosen: stop ? boxPath(camera, stop.box) : "",
    ray: linePath(camera, origin, end),
    "ray dot": dotPath(camera, end),
  };
}

export const ray: Tool = {
  label: "Ray",
  help: "Click the picture, and step through that ray's walk",
  show(host) {
    const [place, tour] = [signal<[number, number]>([0, 0]), signal<Tour | undefined>()];
    const [step, line, figure] = [stepper("Step"), readout(), element("div")];
    const key = (className: string, text: string) => element("span", { className }, text);
    const keys = element(
      "p",
      { className: "swatches" },
      key("chosen", "Tested"),
      key("hit", "Hit link"),
      key("miss", "Miss link"),
    );
    host.append(
      figure,
      keys,
      step.row,
      line,
      element("p", { className: "hint" }, "Click for another ray. Orbit to see it from the side."),
    );
    const index = () => Math.min(step.value.value, tour.value!.steps.length - 1);
    return [
      step.stop,
      takeClicks((clicked) => (place.value = clicked)),
      showDrawing((camera) => (tour.value ? pathsFor(camera, tour.value, index()) : {})),
      effect(() => {
        figure.replaceChildren(tour.value ? diagramOf(tour.value, index()) : "");
        if (tour.value) line.textContent = wordsFor(tour.value, index());
      }),
      keepUp(
        line,
        () => ({ ...studied.value, through: place.value }),
        async ({ variant, through }) => {
          tour.value = undefined;
          const found = await (await bench).tour(variant, through);
          [step.most.value, step.value.value, tour.value] = [found.steps.length - 1, 0, found];
        },
      ),
    ];
  },
};
