/**
 * OpenEXR, as uncompressed scan lines of 32-bit channels. The libraries need the whole picture in memory
 * and cannot add an attribute; this form streams, and carries the recipe.
 */
import type { Size } from "../compute/device.ts";
import { type Bytes, joinBytes, startsWith, utf8, viewOf } from "./bytes.ts";
import type { PictureHeader } from "./picture.ts";

const MAGIC = [0x76, 0x2f, 0x31, 0x01];
const SCAN_LINE_VERSION = [2, 0, 0, 0];
const [UINT, FLOAT] = [0, 2];
/** Each line starts with its number and its length. */
const LINE_HEAD = 2;
const RECIPE_ATTRIBUTE = "kerfRecipe";

/** The channels' names, which must be in alphabetical order across both lists; and further attributes of text. */
export interface ExrContents {
  floats: string[];
  integers?: string[];
  notes?: Record<string, string>;
}

const ints = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);
const floats = (...values: number[]) => new Uint8Array(Float32Array.from(values).buffer);
const attribute = (name: string, type: string, value: ArrayLike<number>) =>
  joinBytes(utf8(`${name}\0${type}\0`), ints(value.length), value);

function header({ size: { width, height }, recipe, dpi }: PictureHeader, contents: ExrContents): Bytes {
  const { integers = [], notes } = contents;
  const listed = (names: string[], type: number) => names.flatMap((name) => [utf8(`${name}\0`), ints(type, 0, 1, 1)]);
  const window = ints(0, 0, width - 1, height - 1);
  return joinBytes(
    MAGIC,
    SCAN_LINE_VERSION,
    attribute("channels", "chlist", joinBytes(...listed(contents.floats, FLOAT), ...listed(integers, UINT), [0])),
    attribute("compression", "compression", [0]),
    attribute("dataWindow", "box2i", window),
    attribute("displayWindow", "box2i", window),
    attribute("lineOrder", "lineOrder", [0]),
    attribute("pixelAspectRatio", "float", floats(1)),
    attribute("screenWindowCenter", "v2f", floats(0, 0)),
    attribute("screenWindowWidth", "float", floats(1)),
    dpi ? attribute("xDensity", "float", floats(dpi)) : [],
    ...Object.entries({ ...notes, [RECIPE_ATTRIBUTE]: recipe }).map(([name, text]) =>
      attribute(name, "string", utf8(text)),
    ),
    [0],
  );
}

/** Some lines of a file, each of which holds one channel after another. */
export function exrLines(rows: number, width: number, channels: number, given?: Bytes) {
  const lineWords = LINE_HEAD + channels * width;
  const bytes = given ?? new Uint8Array(4 * rows * lineWords);
  const startOf = (row: number, channel: number) =>
    bytes.byteOffset + 4 * (row * lineWords + LINE_HEAD + channel * width);
  return {
    bytes,
    rows,
    floatsAt: (row: number, channel: number) => new Float32Array(bytes.buffer, startOf(row, channel), width),
    wordsAt: (row: number, channel: number) => new Uint32Array(bytes.buffer, startOf(row, channel), width),
  };
}

/** Writes strips of `exrLines`, top first, as they come. */
export async function* encodeExr(
  picture: PictureHeader,
  contents: ExrContents,
  strips: AsyncIterable<Bytes> | Iterable<Bytes>,
): AsyncGenerator<Bytes> {
  const head = header(picture, contents);
  const { size, firstLine, lineBytes } = exrLayout(head)!;
  const offsets = BigUint64Array.from({ length: size.height }, (_, y) => BigInt(firstLine + lineBytes * y));
  yield joinBytes(head, new Uint8Array(offsets.buffer));
  let y = 0;
  for await (const lines of strips) {
    for (let at = 0; at < lines.length; at += lineBytes) lines.set(ints(y++, lineBytes - 4 * LINE_HEAD), at);
    yield lines;
  }
}

export const isExr = (bytes: Uint8Array) => startsWith(bytes, MAGIC);

/** The attributes of the first header, as far as they are whole. The last has no name, and says where the header ends. */
function* attributesOf(bytes: Uint8Array): Generator<{ at: number; value?: Uint8Array }> {
  let at = 8;
  while (bytes[at]) {
    const sizeAt = bytes.indexOf(0, bytes.indexOf(0, at) + 1) + 1;
    if (sizeAt <= at || sizeAt + 4 > bytes.length) return;
    const end = sizeAt + 4 + viewOf(bytes).getUint32(sizeAt, true);
    if (end > bytes.length) return;
    yield { at, value: bytes.subarray(sizeAt + 4, end) };
    at = end;
  }
  if (at < bytes.length) yield { at };
}

export function exrAttribute(bytes: Uint8Array, name: string): Uint8Array | undefined {
  for (const { at, value } of attributesOf(bytes)) if (startsWith(bytes, utf8(`${name}\0`), at)) return value;
  return undefined;
}

export const recipeInExr = (bytes: Uint8Array) => exrAttribute(bytes, RECIPE_ATTRIBUTE);

export interface ExrLayout {
  size: Size;
  channelCount: number;
  /** In bytes. */
  firstLine: number;
  lineBytes: number;
}

/** Of a file that `encodeExr` wrote, if its header is whole. */
export function exrLayout(head: Uint8Array): ExrLayout | undefined {
  let end: number | undefined;
  for (const { at, value } of attributesOf(head)) if (!value) end = at + 1;
  const [window, channels] = [exrAttribute(head, "dataWindow"), exrAttribute(head, "channels")];
  if (!end || window?.length !== 16 || !channels) return undefined;
  const size = { width: viewOf(window).getInt32(8, true) + 1, height: viewOf(window).getInt32(12, true) + 1 };
  let channelCount = 0;
  // Each is a name, and then 16 bytes.
  for (let at = 0; channels[at]; at = (channels.indexOf(0, at) + 1 || channels.length) + 16) channelCount++;
  return {
    size,
    channelCount,
    firstLine: end + 8 * size.height,
    lineBytes: 4 * (LINE_HEAD + channelCount * size.width),
  };
}

export const exrFileBytes = ({ firstLine, size, lineBytes }: ExrLayout) => firstLine + size.height * lineBytes;
