import { InvalidArgumentError } from "commander";
import { formatCount, Refusal } from "../recipe/refusal.ts";

/** Lets the command line name the option that a refusal is about. */
export const asArgument =
  <Value>(parse: (text: string) => Value) =>
  (text: string) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
    }
  };

export const parseCount = (max: number) => (text: string) => {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= max) return count;
  throw new InvalidArgumentError(`It must be a whole number between 1 and ${formatCount(max)}.`);
};

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new InvalidArgumentError("It must be a number of seconds, above 0.");
}

export function parseFraction(text: string): number {
  const fraction = Number(text);
  if (fraction > 0 && fraction <= 1) return fraction;
  throw new InvalidArgumentError("It must be a number above 0, and at most 1.");
}
