import { linearOf, type Vec3 } from "../recipe/color.ts";
import { clamp } from "../recipe/numbers.ts";
import type { Palette } from "../recipe/schema/recipe.ts";

/** A cosine palette is cut into this many colours, so that its cells share materials. */
export const MOST_STEPS = 256;

/** A palette as a row of colours from 0 to 1. */
export interface Ramp {
  colorOf(step: number): Vec3;
  stepAt(position: number): number;
}

export function rampOf({ swatches, weights, cosine, wrap }: Palette): Ramp {
  const within = (position: number) => clamp(wrap ? position - Math.floor(position) : position, 0, 1 - 1e-12);
  if (swatches.length === 0) {
    const channel = (t: number, i: 0 | 1 | 2) => {
      const wave =
        cosine.offset[i] + cosine.amplitude[i] * Math.cos(2 * Math.PI * (cosine.frequency[i] * t + cosine.phase[i]));
      return clamp(wave, 0, 1) ** cosine.contrast;
    };
    return {
      colorOf: (step) => ([0, 1, 2] as const).map((i) => channel((step + 0.5) / MOST_STEPS, i)) as Vec3,
      stepAt: (position) => Math.floor(within(position) * MOST_STEPS),
    };
  }
  let total = 0;
  const ends = swatches.map((_, index) => (total += weights[index] ?? 1));
  return {
    colorOf: (step) => linearOf(swatches[step]!),
    stepAt(position) {
      const reached = within(position) * total;
      let step = 0;
      while (step < ends.length - 1 && ends[step]! <= reached) step++;
      return step;
    },
  };
}
