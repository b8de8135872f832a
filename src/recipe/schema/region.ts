import * as z from "zod";
import { axis, choice, is, length, not, vector } from "./setting.ts";

/** A solid that selects cells. */
export const region = z.strictObject({
  shape: choice(["sphere", "box", "torus", "cylinder", "terrain"], {
    label: "Shape",
    default: "sphere",
    help: "A terrain is all that lies under a random height field.",
  }),
  center: vector({ label: "Centre", default: [0, 0, 0], slider: [-2, 2], help: "The middle of the region." }),
  radius: length({
    label: "Radius",
    default: 1,
    slider: [0, 3],
    when: not(is("shape", "box")),
    help: "Of the sphere, ring or cylinder, or of a terrain's hills.",
  }),
  size: vector({
    label: "Size",
    default: [1, 1, 1],
    min: 0,
    slider: [0, 4],
    when: is("shape", "box"),
    help: "The sides of a box.",
  }),
  height: length({
    label: "Height",
    default: 0.6,
    slider: [0, 4],
    when: is("shape", "torus", "cylinder", "terrain"),
    help: "Along the axis: a torus's thickness, a cylinder's length, or a terrain's from valley to peak.",
  }),
  axis: axis({
    label: "Axis",
    when: is("shape", "torus", "cylinder", "terrain"),
    help: "Through a torus's hole, along a cylinder, or up from a terrain.",
  }),
});
