import * as z from "zod";
import { scatter } from "./scatter.ts";
import { checkCorners, length, optionalGroup, text, vector } from "./setting.ts";
import { split } from "./split.ts";

const box = z
  .strictObject({
    min: vector({ label: "From", default: [-0.5, -0.5, -0.5], help: "The low corner." }),
    max: vector({ label: "To", default: [0.5, 0.5, 0.5], help: "The high corner." }),
  })
  .superRefine(checkCorners);

const sphere = z.strictObject({
  center: vector({ label: "Centre", default: [0, 0, 0], help: "The middle of the sphere." }),
  radius: length({ label: "Radius", default: 0.5, slider: [0, 2], help: "The radius of the sphere." }),
});

const kinds = {
  split: optionalGroup(split, { label: "Split box", help: "A box, split recursively into many." }),
  scatter: optionalGroup(scatter, { label: "Spheres", help: "Spheres, sprinkled at random." }),
  box: optionalGroup(box, { label: "Box", help: "One box." }),
  sphere: optionalGroup(sphere, { label: "Sphere", help: "One sphere." }),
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
