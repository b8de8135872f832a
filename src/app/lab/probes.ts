import { signal } from "@preact/signals-core";
import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../recipe/color.ts";
import { counted } from "../../recipe/refusal.ts";
import { element } from "../dom.ts";
import type { Probed } from "../engine/lab-bench.ts";
import { showDrawing } from "../overlay/drawing.ts";
import { showHandle, slideIn } from "../overlay/handle.ts";
import { boxPath, dotPath, linePath, viewCamera } from "../overlay/projection.ts";
import { sceneExtent } from "../store.ts";
import { bench, keepUp, readout, studied, type Tool } from "./tool.ts";

/** A point that is rightward of, above and in front of the middle of the scene, by shares of its size. */
function inView([right, up, front]: Vec3): Vec3 {
  const { min, max } = sceneExtent();
  const frame = viewCamera.peek()?.frame;
  const offset = (axis: number) =>
    frame ? right * frame[0]![axis]! + up * frame[1]![axis]! - front * frame[2]![axis]! : 0;
  return min.map((low, axis) => (low + max[axis]!) / 2 + vec3.distance(min, max) * offset(axis)) as Vec3;
}

function probe(host: HTMLElement, starts: Record<string, Vec3>, wordsFor: (found?: Probed) => string) {
  const points = Object.values(starts).map((shares) => signal(inView(shares)));
  const [line, answer] = [readout(), signal<Probed | undefined>()];
  host.append(line, element("p", { className: "hint" }, "Drag a knob. Orbit to move it in depth."));
  const handles = Object.keys(starts).map((label, index) =>
    showHandle({
      label,
      point: () => points[index]!.value,
      grab() {
        const slide = slideIn(points[index]!.value);
        return (moved) => (points[index]!.value = slide(moved));
      },
    }),
  );
  return [
    ...handles,
    showDrawing((camera) => {
      const [from, to, found] = [points[0]!.value, points[1]?.value, answer.value];
      return {
        chosen: found ? boxPath(camera, found.box) : "",
        miss: found && to ? linePath(camera, found.point, to) : "",
        hit: found || to ? linePath(camera, from, found?.point ?? to!) : "",
        "ray dot": found ? dotPath(camera, found.point) : "",
      };
    }),
    keepUp(
      line,
      () => ({ ...studied.value, at: points.map(({ value }) => value) }),
      async ({ variant, at }) => {
        const asking = (await bench).probe(variant, at);
        answer.value = await asking.catch(() => undefined);
        line.textContent = wordsFor(await asking);
      },
    ),
  ];
}

const measures = ({ distance, nodesEntered }: Probed) =>
  `${distance.toPrecision(3)} away. The search entered ${counted(nodesEntered, "node")}.`;

export const nearest: Tool = {
  label: "Point",
  help: "Drag a point, and see the nearest surface",
  show: (host) =>
    probe(host, { "Probe point": [-0.5, 0.2, 0.15] }, (found) =>
      found ? `The nearest surface is ${measures(found)}` : "The scene is empty.",
    ),
};

export const segment: Tool = {
  label: "Segment",
  help: "Drag two points, and see what lies between them",
  show: (host) =>
    probe(host, { "Start of the segment": [-0.5, 0.2, 0.1], "End of the segment": [0.1, -0.1, 0.1] }, (found) =>
      found ? `Blocked, ${measures(found)}` : "Nothing lies between them.",
    ),
};
