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

const bigEndian = (value: number) => [value >>> 24, value >>> 16, value >>> 8, value];

function chunk(type: string, ...data: ArrayLike<number>[]): Bytes {
  const body = joinBytes(utf8(type), ...data);
  return joinBytes(bigEndian(body.length - 4), body, bigEndian(CRC32.buf(body)));
}

/** Each byte less the same channel of the pixel to its left. */
function filtered(rgba: Uint8Array, width: number, channels: number): Uint8Array {
  const rows = rgba.length / (4 * width);
  const lines = new Uint8Array(rows * (1 + channels * width));
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    lines[to++] = SUB_FILTER;
    for (let x = 0; x < width; x++, from += 4) {
      for (let channel = from; channel < from + channels; channel++)
        lines[to++] = rgba[channel]! - (x ? rgba[channel - 4]! : 0);
    }
  }
  return lines;
}

/** Writes strips of 8-bit sRGB and alpha, top first, as they come, so that a large picture is never whole in memory. */
export async function* encodePng(
  { size, recipe, hasAlpha }: PictureHeader,
  strips: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Bytes> {
  yield joinBytes(
    SIGNATURE,
    chunk("IHDR", bigEndian(size.width), bigEndian(size.height), [8, hasAlpha ? RGBA : RGB, 0, 0, 0]),
    chunk("sRGB", [PERCEPTUAL_INTENT]),
    chunk("iTXt", RECIPE_PREFIX, utf8(recipe)),
  );
  const ready: Bytes[] = [];
  const zlib = new Zlib({ level: 3 }, (data) => void ready.push(chunk("IDAT", data)));
  for await (const strip of strips) {
    zlib.push(filtered(strip, size.width, hasAlpha ? 4 : 3));
    yield* ready.splice(0);
  }
  zlib.push(new Uint8Array(), true);
  yield joinBytes(...ready, chunk("IEND"));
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
