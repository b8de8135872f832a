import { linearOfSrgb, srgbOf, type Vec3 } from "../../recipe/color.ts";
import { clamp } from "../../recipe/numbers.ts";

/** A colour that the inks cannot reach would run up a debt without end, and smear. */
const MOST_DEBT = 0.6;
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => linearOfSrgb(byte / 255));
const byteOf = (linear: number) => Math.round(255 * srgbOf([linear, linear, linear])[0]);

/** The error that the rows so far leave to the next. */
export interface Debt {
  row: number;
  errors: number[];
}

/**
 * Floyd and Steinberg's error diffusion, back and forth, in linear light.
 * It keeps the error between calls, so a picture can pass through it in strips.
 */
export class Diffusion {
  /** For this row and the next, with a spare pixel at each end. */
  #errors: Float32Array[];
  #row: number;
  #choose: (wanted: Float32Array, pixels: Uint8Array, at: number) => void;

  /** With no inks, each channel has `steps` steps. */
  constructor(
    private readonly width: number,
    inks: Vec3[],
    steps: number,
    debt?: Debt,
  ) {
    this.#errors = [0, 1].map(() => new Float32Array(3 * (width + 2)));
    this.#errors[0]!.set(debt?.errors ?? []);
    this.#row = debt?.row ?? 0;
    this.#choose = inks.length > 0 ? nearestInk(inks) : nearestStep(steps);
  }

  get debt(): Debt {
    return { row: this.#row, errors: Array.from(this.#errors[0]!) };
  }

  /** Dithers whole rows of 8-bit sRGB and alpha, in place. */
  apply(pixels: Uint8Array): void {
    const { width } = this;
    const wanted = new Float32Array(3);
    for (let start = 0; start < pixels.length; start += 4 * width) {
      const [here, below] = this.#errors as [Float32Array, Float32Array];
      const ahead = this.#row++ % 2 ? -3 : 3;
      for (let step = 0; step < width; step++) {
        const x = ahead > 0 ? step : width - 1 - step;
        const [at, slot] = [start + 4 * x, 3 * (x + 1)];
        for (let i = 0; i < 3; i++)
          wanted[i] = LINEAR[pixels[at + i]!]! + clamp(here[slot + i]!, -MOST_DEBT, MOST_DEBT);
        this.#choose(wanted, pixels, at);
        for (let i = 0; i < 3; i++) {
          const error = (wanted[i]! - LINEAR[pixels[at + i]!]!) / 16;
          here[slot + ahead + i]! += 7 * error;
          below[slot - ahead + i]! += 3 * error;
          below[slot + i]! += 5 * error;
          below[slot + ahead + i]! += error;
        }
      }
      this.#errors = [below, here.fill(0)];
    }
  }
}

function nearestInk(inks: Vec3[]) {
  const bytes = inks.map((ink) => ink.map(byteOf));
  return (wanted: Float32Array, pixels: Uint8Array, at: number) => {
    let [nearest, least] = [0, Infinity];
    for (let index = 0; index < inks.length; index++) {
      const ink = inks[index]!;
      const distance =
        0.3 * (ink[0] - wanted[0]!) ** 2 + 0.59 * (ink[1] - wanted[1]!) ** 2 + 0.11 * (ink[2] - wanted[2]!) ** 2;
      if (distance < least) [nearest, least] = [index, distance];
    }
    for (let i = 0; i < 3; i++) pixels[at + i] = bytes[nearest]![i]!;
  };
}

function nearestStep(steps: number) {
  const levels = Uint8Array.from({ length: steps + 1 }, (_, step) => Math.round((255 * step) / steps));
  return (wanted: Float32Array, pixels: Uint8Array, at: number) => {
    for (let i = 0; i < 3; i++) {
      let step = Math.round((pixels[at + i]! * steps) / 255);
      const miss = (other: number) => Math.abs(LINEAR[levels[other]!]! - wanted[i]!);
      while (step > 0 && miss(step - 1) < miss(step)) step--;
      while (step < steps && miss(step + 1) < miss(step)) step++;
      pixels[at + i] = levels[step]!;
    }
  };
}
