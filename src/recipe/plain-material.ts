import type { Color } from "./color.ts";

/** The defaults of a material. They stand apart from the schema, so that generating a scene need not load it. */
export const PLAIN_MATERIAL = {
  type: "diffuse" as const,
  color: undefined,
  emission: [0, 0, 0] as Color,
  roughness: 0,
  ior: 1.5,
  tint: [1, 1, 1] as Color,
  tintDistance: 1,
};
