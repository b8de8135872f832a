import * as z from "zod";
import { demand, number, vector } from "./setting.ts";

export const camera = z
  .strictObject({
    position: vector({ label: "Position", help: "Where the camera stands. Left out, the camera frames the scene." }),
    target: vector({
      label: "Target",
      help: "The point that it looks at. Left out: the origin, or with no position the scene's centre.",
    }),
    fov: number({
      label: "Field of view",
      default: 40,
      min: 0.01,
      max: 179,
      slider: [5, 120],
      help: "The vertical angle of view, in degrees.",
    }),
    minAspect: number({
      label: "Keep width",
      default: 0,
      min: 0,
      max: 4,
      help: "A picture whose width over height is less than this zooms out, so that its sides are not cropped.",
    }),
  })
  .superRefine(({ position, target = [0, 0, 0] }, context) =>
    demand(
      context,
      !position || position.some((value, axis) => value !== target[axis]),
      "position",
      "apart from the target",
    ),
  );
