import * as z from "zod";
import { MAX_SHAPES } from "../limits.ts";
import { choice, demand, integer, length, vector } from "./setting.ts";

export const scatter = z
  .strictObject({
    layout: choice(["volume", "shell", "tetrahedron"], {
      label: "Layout",
      default: "volume",
      help: "Spheres fill a ball, lie on its surface, or run along the edges of a tetrahedron inside it.",
    }),
    count: integer({
      label: "Spheres",
      default: 40,
      min: 0,
      max: MAX_SHAPES,
      slider: [0, 300],
      help: "How many to try. One that would pierce something is dropped.",
    }),
    center: vector({ label: "Centre", default: [0, 0, 0], slider: [-2, 2], help: "The middle of the layout." }),
    spread: length({ label: "Spread", default: 1.5, slider: [0, 4], help: "The radius of the layout." }),
    minRadius: length({ label: "Smallest", default: 0.02, slider: [0, 0.3], help: "The least radius of a sphere." }),
    maxRadius: length({ label: "Largest", default: 0.07, slider: [0, 0.3], help: "The greatest radius of a sphere." }),
  })
  .superRefine(({ minRadius, maxRadius }, context) =>
    demand(context, minRadius <= maxRadius, "minRadius", `no greater than maxRadius, ${maxRadius}`),
  );
