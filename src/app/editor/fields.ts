/** The chosen map's place, size and turn, as numbers to type. */
import { effect } from "@preact/signals-core";
import { AXES } from "../../recipe/axes.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { anglesOf, type MapPose, turnOf } from "../../recipe/map-pose.ts";
import { element } from "../dom.ts";
import { edited, pose, setPose } from "./system.ts";

interface Field {
  /** Those that a flat system has. */
  flatAxes: number[];
  step: number;
  read(pose: MapPose): Vec3;
  write(values: Vec3): Partial<MapPose>;
}

const FIELDS: Record<string, Field> = {
  Place: { flatAxes: [0, 1], step: 0.05, read: ({ center }) => center, write: (center) => ({ center }) },
  Size: { flatAxes: [0, 1], step: 0.01, read: ({ size }) => size, write: (size) => ({ size }) },
  Turn: { flatAxes: [2], step: 5, read: ({ turn }) => anglesOf(turn), write: (angles) => ({ turn: turnOf(angles) }) },
};

export function showFields(host: HTMLElement): (() => void)[] {
  return Object.entries(FIELDS).map(([name, field]) => {
    const inputs = AXES.map((axisName, axis) => {
      const ariaLabel = `${name} ${axisName.toUpperCase()}`;
      const input = element("input", {
        type: "number",
        step: String(field.step),
        className: `wide ${axisName}`,
        ariaLabel,
        title: ariaLabel,
      });
      input.onchange = () => {
        const now = pose.value;
        if (now && Number.isFinite(input.valueAsNumber))
          setPose({ ...now, ...field.write(field.read(now).with(axis, input.valueAsNumber) as Vec3) }, ariaLabel);
        show();
      };
      return input;
    });
    const show = () =>
      inputs.forEach((input, axis) => {
        input.disabled = !pose.value || (edited.value!.ifs.flat && !field.flatAxes.includes(axis));
        input.value = input.disabled ? "" : String(Number(field.read(pose.value!)[axis]!.toFixed(4)));
      });
    host.append(element("div", { className: "row fields" }, element("span", { className: "label" }, name), ...inputs));
    return effect(show);
  });
}
