import CRC32 from "crc-32";
import { Zlib } from "fflate";
import { type Bytes, joinBytes, startsWith, utf8, viewOf } from "./bytes.ts";
import type { PictureHeader } from "./picture.ts";

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** An iTXt chunk's keyword, then: not compressed, no language, no translated keyword. */
const RECIPE_PREFIX = utf8("Kerf recipe\0\0\0\0\0");
const [RGB, RGBA] = [2, 6];
const SUB_FILTER = 1;
const PERCEPTUAL_INTENT = 0;
const METRES = 1;
/** After this much, the thread lets its other work go on, such as feeding the device the next strip. */
const TURN_BYTES = 2 ** 18;

const bigEndian = (value: number) => [value >>> 24, value >>> 16, value >>> 8, value];

function chunk(type: string, ...data: ArrayLike<number>[]): Bytes {
  const body = joinBytes(utf8(type), ...data);
  return joinBytes(bigEndian(body.length - 4), body, bigEndian(CRC32.buf(body)));
}

/** Each byte less the same byte of the pixel to its left. A channel of two bytes is turned high byte first. */
function filtered(rgba: Uint8Array, width: number, channels: number, depth: number): Uint8Array {
  const [step, kept, flip] = [4 * depth, channels * depth, depth - 1];
  const rows = rgba.length / (step * width);
  const lines = new Uint8Array(rows * (1 + kept * width));
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    lines[to++] = SUB_FILTER;
    for (let x = 0; x < width; x++, from += step) {
      for (let byte = from; byte < from + kept; byte++)
        lines[to++] = rgba[byte ^ flip]! - (x ? rgba[(byte ^ flip) - step]! : 0);
    }
  }
  return lines;
}

/** All that comes before the pixels. */
export function pngHead({ size, recipe, hasAlpha, dpi, bits = 8 }: PictureHeader): Bytes {
  const perMetre = bigEndian(Math.round((dpi ?? 0) / 0.0254));
  return joinBytes(
    SIGNATURE,
    chunk("IHDR", bigEndian(size.width), bigEndian(size.height), [bits, hasAlpha ? RGBA : RGB, 0, 0, 0]),
    chunk("sRGB", [PERCEPTUAL_INTENT]),
    dpi ? chunk("pHYs", perMetre, perMetre, [METRES]) : [],
    chunk("iTXt", RECIPE_PREFIX, utf8(recipe)),
  );
}

export const PNG_END = chunk("IEND");

/** Writes strips of sRGB and alpha, top first, as they come, so that a large picture is never whole in memory. */
export async function* encodePng(
  header: PictureHeader,
  strips: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Bytes> {
  const { size, hasAlpha, bits = 8 } = header;
  yield pngHead(header);
  const rowBytes = (size.width * bits) / 2;
  const turnBytes = Math.ceil(TURN_BYTES / rowBytes) * rowBytes;
  const ready: Bytes[] = [];
  const zlib = new Zlib({ level: 3 }, (data) => void ready.push(chunk("IDAT", data)));
  for await (const strip of strips) {
    for (let start = 0; start < strip.length; start += turnBytes) {
      if (start > 0) await new Promise((resolve) => setTimeout(resolve));
      zlib.push(filtered(strip.subarray(start, start + turnBytes), size.width, hasAlpha ? 4 : 3, bits / 8));
      yield* ready.splice(0);
    }
  }
  zlib.push(new Uint8Array(), true);
  yield joinBytes(...ready, PNG_END);
}

export const isPng = (bytes: Uint8Array) => startsWith(bytes, SIGNATURE);

/** The recipe that `encodePng` put in, if it is there and whole. */
export function recipeInPng(bytes: Uint8Array): Uint8Array | undefined {
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length; at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) break;
    const body = bytes.subarray(at + 4, end);
    if (
      startsWith(body, utf8("iTXt")) &&
      startsWith(body, RECIPE_PREFIX, 4) &&
      CRC32.buf(body) === view.getInt32(end)
    ) {
      return body.subarray(4 + RECIPE_PREFIX.length);
    }
    at = end + 4;
  }
  return undefined;
}
