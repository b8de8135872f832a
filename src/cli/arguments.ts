import { InvalidArgumentError } from "commander";
import type { Size } from "../compute/device.ts";
import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { formatCount } from "../recipe/refusal.ts";

export function parseSize(text: string): Size {
  const [width = 0, height = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) < 1)
    throw new InvalidArgumentError("It must be a width and a height in pixels, as in 1600x1200.");
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new InvalidArgumentError(`The limit is ${formatCount(MAX_PICTURE_SIDE)} pixels a side.`);
  return { width, height };
}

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
