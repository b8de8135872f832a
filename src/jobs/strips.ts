/** A large picture is made in strips, so that memory does not grow with its size. */
import { TILE_SIDE } from "../../shaders/transport/tiles.wgsl";
import type { Rows, Size } from "../compute/device.ts";
import { Refusal } from "../recipe/refusal.ts";

export interface Strip {
  wanted: Rows;
  /** With an apron above and below. */
  traced: Rows;
}

export interface StripNeeds {
  /** The aprons are at least this many rows. */
  reach: number;
  /** Each strip's film starts on a multiple of this. */
  block: number;
  hasNoiseTarget: boolean;
}

export interface StripLimits {
  /** The most pixels of a picture that is made whole. */
  whole: number;
  /** Those to aim for in a strip, and the most that the device holds. */
  strip: number;
  film: number;
}

export function stripsOf(
  { width, height }: Size,
  { reach, block, hasNoiseTarget }: StripNeeds,
  limits: StripLimits,
): Strip[] {
  const whole = { first: 0, end: height };
  if (width * height <= Math.min(limits.whole, limits.film)) return [{ wanted: whole, traced: whole }];
  // The tiles of a noise target must lie where they would in the whole picture.
  let unit = block;
  while (hasNoiseTarget && unit % TILE_SIDE !== 0) unit += block;
  const apron = Math.ceil(reach / unit) * unit;
  // Aprons are finished twice, so a strip of a very wide picture is made taller than they are, if the device allows.
  const room = Math.min(Math.max(limits.strip / width, 4 * apron), limits.film / width);
  const rows = Math.max(Math.floor((room - 2 * apron) / unit), 1) * unit;
  if (width * Math.min(rows + 2 * apron, height) > limits.film) {
    throw new Refusal(
      "A picture this wide is past this device's limit with dots this large. Lower finish.dither.pixelSize, or the size.",
    );
  }
  return Array.from({ length: Math.ceil(height / rows) }, (_, index) => ({
    wanted: { first: index * rows, end: Math.min((index + 1) * rows, height) },
    traced: { first: Math.max(index * rows - apron, 0), end: Math.min((index + 1) * rows + apron, height) },
  }));
}
