import { linearOf, type Vec3 } from "../recipe/color.ts";
import type { Palette } from "../recipe/schema/recipe.ts";

/** A cosine palette is cut into this many colours, so that its cells share materials. */
const COSINE_STEPS = 256;

/** A palette as a row of colours from 0 to 1, which wraps round. */
export interface Ramp {
  colorOf(step: number): Vec3;
  stepAt(position: number): number;
}

const wrap = (position: number) => position - Math.floor(position);

export function rampOf({ swatches, weights, cosine }: Palette): Ramp {
  if (swatches.length === 0) {
    const channel = (t: number, i: 0 | 1 | 2) => {
      const wave =
        cosine.offset[i] + cosine.amplitude[i] * Math.cos(2 * Math.PI * (cosine.frequency[i] * t + cosine.phase[i]));
      return Math.min(Math.max(wave, 0), 1) ** cosine.contrast;
    };
    return {
      colorOf: (step) => ([0, 1, 2] as const).map((i) => channel((step + 0.5) / COSINE_STEPS, i)) as Vec3,
      stepAt: (position) => Math.floor(wrap(position) * COSINE_STEPS) % COSINE_STEPS,
    };
  }
  let total = 0;
  const ends = swatches.map((_, index) => (total += weights[index] ?? 1));
  return {
    colorOf: (step) => linearOf(swatches[step]!),
    stepAt(position) {
      const reached = wrap(position) * total;
      let step = 0;
      while (step < ends.length - 1 && ends[step]! <= reached) step++;
      return step;
    },
  };
}
