import * as z from "zod";
import { MAX_COORDINATE } from "../limits.ts";
import { ifs } from "./ifs.ts";
import { barWidth, rounding } from "./leaf.ts";
import { scatter } from "./scatter.ts";
import { axis, checkCorners, length, number, optionalGroup, text, vector } from "./setting.ts";
import { split } from "./split.ts";

const corners = () => ({
  min: vector({ label: "From", default: [-0.5, -0.5, -0.5], slider: [-4, 4], help: "The low corner." }),
  max: vector({ label: "To", default: [0.5, 0.5, 0.5], slider: [-4, 4], help: "The high corner." }),
});

const box = z.strictObject(corners()).superRefine(checkCorners);
const rounded = z.strictObject({ ...corners(), rounding: rounding() }).superRefine(checkCorners);
const frame = z.strictObject({ ...corners(), barWidth: barWidth() }).superRefine(checkCorners);

const floor = z.strictObject({
  level: number({
    label: "Level",
    default: -1,
    min: -MAX_COORDINATE / 2,
    max: MAX_COORDINATE / 2,
    slider: [-3, 3],
    help: "The height of its top.",
  }),
  size: length({ label: "Size", default: 400, slider: [1, 400], help: "The side of its square." }),
});

const sphere = z.strictObject({
  center: vector({ label: "Centre", default: [0, 0, 0], slider: [-4, 4], help: "Its middle." }),
  radius: length({ label: "Radius", default: 0.5, slider: [0, 2], help: "Its radius." }),
});

const cylinder = sphere.extend({
  height: length({ label: "Height", default: 1, slider: [0, 4], help: "From end to end." }),
  axis: axis({ label: "Axis", help: "Which way it lies." }),
});

const kinds = {
  split: optionalGroup(split, { label: "Split box", help: "A box, split recursively into many." }),
  ifs: optionalGroup(ifs, { label: "Fractal", help: "An iterated function system: a shape made of copies of itself." }),
  scatter: optionalGroup(scatter, { label: "Spheres", help: "Spheres, sprinkled at random." }),
  floor: optionalGroup(floor, {
    label: "Floor",
    help: "A wide slab, which the camera leaves out when it frames the scene.",
  }),
  box: optionalGroup(box, { label: "Box", help: "One box." }),
  sphere: optionalGroup(sphere, { label: "Sphere", help: "One sphere." }),
  rounded: optionalGroup(rounded, { label: "Rounded box", help: "One box with rounded edges." }),
  cylinder: optionalGroup(cylinder, { label: "Cylinder", help: "One cylinder." }),
  frame: optionalGroup(frame, { label: "Frame", help: "The twelve edges of a box, as bars." }),
};

export const OBJECT_KINDS = Object.keys(kinds) as (keyof typeof kinds)[];

export const object = z
  .strictObject({
    ...kinds,
    material: text({ label: "Material", help: "The name of a material. Left out, a light matte grey." }),
  })
  .superRefine((value, context) => {
    if (OBJECT_KINDS.filter((kind) => value[kind]).length === 1) return;
    context.addIssue({
      code: "custom",
      params: { expects: `an object with exactly one of the keys ${OBJECT_KINDS.join(", ")}` },
    });
  });
