/**
 * OpenEXR, as uncompressed scan lines of 32-bit floats. The libraries need the whole picture in memory
 * and cannot add an attribute; this form streams, and carries the recipe.
 */
import type { FilmContents } from "../render/film.ts";
import { type Bytes, joinBytes, startsWith, utf8, viewOf } from "./bytes.ts";
import type { PictureHeader } from "./picture.ts";

const MAGIC = [0x76, 0x2f, 0x31, 0x01];
const SCAN_LINE_VERSION = [2, 0, 0, 0];
const FLOAT = 2;
const RECIPE_ATTRIBUTE = "kerfRecipe";
/** The format wants them in alphabetical order. */
const channelsOf = (hasAlpha: boolean) => [...(hasAlpha ? "ABGR" : "BGR")];

const ints = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);
const floats = (...values: number[]) => new Uint8Array(Float32Array.from(values).buffer);
const attribute = (name: string, type: string, value: ArrayLike<number>) =>
  joinBytes(utf8(`${name}\0${type}\0`), ints(value.length), value);

function header({ size: { width, height }, recipe, hasAlpha }: PictureHeader): Bytes {
  const window = ints(0, 0, width - 1, height - 1);
  return joinBytes(
    MAGIC,
    SCAN_LINE_VERSION,
    attribute(
      "channels",
      "chlist",
      joinBytes(...channelsOf(hasAlpha).flatMap((name) => [utf8(`${name}\0`), ints(FLOAT, 0, 1, 1)]), [0]),
    ),
    attribute("compression", "compression", [0]),
    attribute("dataWindow", "box2i", window),
    attribute("displayWindow", "box2i", window),
    attribute("lineOrder", "lineOrder", [0]),
    attribute("pixelAspectRatio", "float", floats(1)),
    attribute("screenWindowCenter", "v2f", floats(0, 0)),
    attribute("screenWindowWidth", "float", floats(1)),
    attribute(RECIPE_ATTRIBUTE, "string", utf8(recipe)),
    [0],
  );
}

/** Writes strips of raw light, top first, as they come. */
export async function* encodeExr(
  picture: PictureHeader,
  strips: AsyncIterable<Pick<FilmContents, "radiance" | "alpha">>,
): AsyncGenerator<Bytes> {
  const { width, height } = picture.size;
  const channels = channelsOf(picture.hasAlpha).map((name) => "RGB".indexOf(name));
  const lineWords = 2 + channels.length * width;
  const head = header(picture);
  const offsets = BigUint64Array.from({ length: height }, (_, y) =>
    BigInt(head.length + 8 * height + 4 * lineWords * y),
  );
  yield joinBytes(head, new Uint8Array(offsets.buffer));

  let y = 0;
  for await (const { radiance, alpha } of strips) {
    const rows = alpha.length / width;
    const lines = new Float32Array(rows * lineWords);
    for (let row = 0; row < rows; row++) {
      new Int32Array(lines.buffer, 4 * row * lineWords).set([y++, 4 * (lineWords - 2)]);
      let to = row * lineWords + 2;
      for (const channel of channels) {
        for (let pixel = row * width; pixel < (row + 1) * width; pixel++)
          lines[to++] = channel < 0 ? alpha[pixel]! : radiance[3 * pixel + channel]!;
      }
    }
    yield new Uint8Array(lines.buffer);
  }
}

export const isExr = (bytes: Uint8Array) => startsWith(bytes, MAGIC);

/** The value of one attribute of the first header, if it is there and whole. */
export function exrAttribute(bytes: Uint8Array, name: string): Uint8Array | undefined {
  for (let at = 8; bytes[at];) {
    const sizeAt = bytes.indexOf(0, bytes.indexOf(0, at) + 1) + 1;
    if (sizeAt <= at || sizeAt + 4 > bytes.length) break;
    const end = sizeAt + 4 + viewOf(bytes).getUint32(sizeAt, true);
    if (end <= bytes.length && startsWith(bytes, utf8(`${name}\0`), at)) return bytes.subarray(sizeAt + 4, end);
    at = end;
  }
  return undefined;
}

export const recipeInExr = (bytes: Uint8Array) => exrAttribute(bytes, RECIPE_ATTRIBUTE);
