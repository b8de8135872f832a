import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Size } from "../compute/device.ts";
import { bayerPattern } from "../render/finish/patterns.ts";
import { type Bytes, joinBytes } from "./bytes.ts";

/** In levels of 255: about the gap between neighbours in a palette of 256. */
const DITHER = 9;
const TRAILER = 0x3b;

/** A fixed pattern hides the palette's bands, and does not crawl from frame to frame. */
function dithered(rgba: Uint8Array, width: number): Uint8ClampedArray {
  const pattern = bayerPattern();
  const side = Math.sqrt(pattern.length);
  const result = new Uint8ClampedArray(rgba);
  for (let pixel = 0; 4 * pixel < rgba.length; pixel++) {
    const shift = DITHER * (pattern[(Math.floor(pixel / width) % side) * side + ((pixel % width) % side)]! - 0.5);
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++) result[at] = rgba[at]! + shift;
  }
  return result;
}

/** The palette is made from coarse bins, so a short one does not mean that the frame has few colours. */
function hasAtMost(colors: number, rgba: Uint8Array): boolean {
  const seen = new Set<number>();
  return new Uint32Array(rgba.buffer).every((color) => seen.add(color).size <= colors);
}

/** A GIF that repeats for ever, written as its frames come. */
export async function* encodeGif(
  { width, height }: Size,
  fps: number,
  frames: AsyncIterable<Uint8Array>,
): AsyncGenerator<Bytes> {
  const encoder = GIFEncoder({ auto: false });
  encoder.writeHeader();
  let index = 0;
  for await (const frame of frames) {
    // The library reads the whole buffer behind an array.
    const rgba = new Uint8Array(frame);
    const palette = quantize(rgba, 256);
    // A delay is whole hundredths of a second, so they take turns to keep the right pace.
    const delay = 10 * (Math.round((100 * (index + 1)) / fps) - Math.round((100 * index) / fps));
    const indices = applyPalette(hasAtMost(palette.length, rgba) ? rgba : dithered(rgba, width), palette);
    encoder.writeFrame(indices, width, height, { palette, delay, repeat: 0, first: index++ === 0 });
    yield joinBytes(encoder.bytesView());
    encoder.stream.reset();
  }
  yield Uint8Array.of(TRAILER);
}
