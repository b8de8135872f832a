import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { formatCount, messageOf, Refusal } from "../recipe/refusal.ts";
import { type PackedPanorama, packPanorama, type SkyPicture } from "../render/panorama.ts";
import { startsWith, utf8, viewOf } from "./bytes.ts";
import { exrAttribute, isExr } from "./exr.ts";

const EXR_COMPRESSIONS = ["none", "RLE", "ZIPS", "ZIP", "PIZ", "PXR24", "B44", "B44A", "DWAA", "DWAB"];
const [EXR_IS_TILED, EXR_IS_DEEP] = [0x2, 0x8];
const HDR_HEADER_BYTES = 1 << 16;

/** A header can claim any size, so it is checked before anything is decoded. */
function checkSize(width: number, height: number): void {
  if (width >= 1 && height >= 1 && width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE / 2) return;
  throw new Refusal(
    `The panorama is ${width} x ${height} pixels, but the limit is ${formatCount(MAX_PICTURE_SIDE)} x ${formatCount(MAX_PICTURE_SIDE / 2)}.`,
  );
}

/** Drops alpha, in place. */
function fromRgba({ width, height, data }: { width: number; height: number; data: Float32Array }): SkyPicture {
  for (let to = 0, from = 0; from < data.length; from++) if (from % 4 < 3) data[to++] = data[from]!;
  return { width, height, rgb: data.subarray(0, 3 * width * height) };
}

/** The library would take a file that was cut off, and leave the rest of it black. */
function hasAllLines(data: Uint8Array, width: number, height: number): boolean {
  const isRunLength = width >= 8 && startsWith(data, [2, 2, width >> 8, width & 255]);
  if (!isRunLength) return data.length >= 4 * width * height;
  let at = 0;
  for (let line = 0; line < height; line++) {
    at += 4;
    for (let left = 4 * width; left > 0;) {
      const code = data[at];
      if (!code) return false;
      left -= code > 128 ? code - 128 : code;
      at += code > 128 ? 2 : 1 + code;
    }
  }
  return at <= data.length;
}

async function decodeHdr(bytes: Uint8Array): Promise<SkyPicture> {
  const [header, height, width] =
    /^[^]*?\n-Y\s+(\d+)\s+\+X\s+(\d+)[^\n]*\n/.exec(
      new TextDecoder("latin1").decode(bytes.subarray(0, HDR_HEADER_BYTES)),
    ) ?? [];
  if (!width)
    throw new Refusal(
      "This Radiance file has no size of the form -Y height +X width, which is the only one supported.",
    );
  checkSize(Number(width), Number(height));
  if (!hasAllLines(bytes.subarray(header!.length), Number(width), Number(height)))
    throw new Error("it ends before its last line.");
  return fromRgba((await import("hdrify")).readHdr(bytes, { headerStrict: false }));
}

/** One library reads tiles but not DWA compression, and the other the reverse. */
async function decodeExr(bytes: Uint8Array): Promise<SkyPicture> {
  const [window, compression] = [exrAttribute(bytes, "dataWindow"), exrAttribute(bytes, "compression")?.[0]];
  if (window?.length !== 16 || compression === undefined) throw new Error("its header is incomplete");
  const side = (axis: number) =>
    viewOf(window).getInt32(8 + 4 * axis, true) - viewOf(window).getInt32(4 * axis, true) + 1;
  checkSize(side(0), side(1));
  const method = EXR_COMPRESSIONS[compression];
  if (bytes[5]! & EXR_IS_DEEP) throw new Refusal("Deep EXR files are not supported.");
  if (!method)
    throw new Refusal(`EXR compression method ${compression} is not supported. Save the file with ZIP or PIZ.`);
  const channels = new TextDecoder("latin1").decode(exrAttribute(bytes, "channels"));
  if (![..."RGB"].every((name) => new RegExp(`(^|\0)${name}\0`).test(channels)))
    throw new Refusal("This EXR file has no R, G and B channels.");
  if (method.startsWith("DWA")) {
    if (bytes[5]! & EXR_IS_TILED)
      throw new Refusal(
        `Tiled EXR files with ${method} compression are not supported. Save it as scan lines, or with ZIP or PIZ.`,
      );
    return fromRgba((await import("hdrify")).readExr(bytes));
  }

  const library = await import("exrs");
  await library.init();
  const { interleavedRgbPixels } = library.decodeRgbExr(bytes);
  return { width: side(0), height: side(1), rgb: interleavedRgbPixels };
}

/** Reads an .hdr or .exr file, by what is in it rather than by its name. */
export async function decodePanorama(bytes: Uint8Array): Promise<SkyPicture> {
  const decode = isExr(bytes) ? decodeExr : startsWith(bytes, utf8("#?")) ? decodeHdr : undefined;
  if (!decode) throw new Refusal("A panorama must be a Radiance .hdr or an OpenEXR .exr file, and this is neither.");
  return decode(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(`The panorama cannot be read: ${messageOf(error)}`);
  });
}

export const readPanorama = async (bytes: Uint8Array): Promise<PackedPanorama> =>
  packPanorama(await decodePanorama(bytes));
