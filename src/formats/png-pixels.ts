import { decode } from "fast-png";
import type { Size } from "../compute/device.ts";
import { messageOf, Refusal } from "../recipe/refusal.ts";

function decoded(bytes: Uint8Array) {
  try {
    return decode(bytes, { checkCrc: true });
  } catch (cause) {
    throw new Refusal(`This is not a whole PNG: ${messageOf(cause)}`, { cause });
  }
}

/** The pixels of a PNG that Kerf wrote, in 8 bits and over black. */
export function decodeOpaque(bytes: Uint8Array): { size: Size; rgba: Uint8Array } {
  const { width, height, data, channels, depth } = decoded(bytes);
  const [rgba, full] = [new Uint8Array(4 * width * height).fill(255), 2 ** depth - 1];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const alpha = channels === 4 ? data[4 * pixel + 3]! / full : 1;
    for (let color = 0; color < 3; color++)
      rgba[4 * pixel + color] = Math.round((255 * alpha * data[channels * pixel + color]!) / full);
  }
  return { size: { width, height }, rgba };
}
