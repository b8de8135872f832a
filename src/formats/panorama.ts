import { messageOf, Refusal } from "../recipe/refusal.ts";
import { checkPanoramaSize, type PackedPanorama, packPanorama, type SkyPicture } from "../render/panorama.ts";
import { startsWith, utf8, viewOf } from "./bytes.ts";
import { exrAttribute, isExr } from "./exr.ts";
import { decodeRadiance } from "./radiance.ts";

const EXR_COMPRESSIONS = ["none", "RLE", "ZIPS", "ZIP", "PIZ", "PXR24", "B44", "B44A", "DWAA", "DWAB"];
const [EXR_IS_TILED, EXR_IS_DEEP] = [0x2, 0x8];

/** Drops alpha, in place. */
function fromRgba({ width, height, data }: { width: number; height: number; data: Float32Array }): SkyPicture {
  for (let to = 0, from = 0; from < data.length; from++) if (from % 4 < 3) data[to++] = data[from]!;
  return { width, height, rgb: data.subarray(0, 3 * width * height) };
}

/** One library reads tiles but not DWA compression, and the other the reverse. */
async function decodeExr(bytes: Uint8Array): Promise<SkyPicture> {
  const [window, compression] = [exrAttribute(bytes, "dataWindow"), exrAttribute(bytes, "compression")?.[0]];
  if (window?.length !== 16 || compression === undefined) throw new Error("its header is incomplete");
  const side = (axis: number) =>
    viewOf(window).getInt32(8 + 4 * axis, true) - viewOf(window).getInt32(4 * axis, true) + 1;
  checkPanoramaSize(side(0), side(1));
  // An EXR may hold only a part of its picture, or a margin around it.
  if (!startsWith(exrAttribute(bytes, "displayWindow") ?? window, window))
    throw new Refusal("This EXR file's data window is not its display window. Save it again with no crop or overscan.");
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
    if (viewOf(window).getBigInt64(0) !== 0n)
      throw new Refusal(`A ${method} file must start at the pixel 0, 0. Save it with ZIP or PIZ.`);
    return fromRgba((await import("hdrify")).readExr(bytes));
  }

  const library = await import("exrs");
  await library.init();
  const { interleavedRgbPixels } = library.decodeRgbExr(bytes);
  return { width: side(0), height: side(1), rgb: interleavedRgbPixels };
}

/** Reads an .hdr or .exr file, by what is in it rather than by its name. */
export async function decodePanorama(bytes: Uint8Array): Promise<SkyPicture> {
  const decode = isExr(bytes) ? decodeExr : startsWith(bytes, utf8("#?")) ? decodeRadiance : undefined;
  if (!decode) throw new Refusal("A panorama must be a Radiance .hdr or an OpenEXR .exr file, and this is neither.");
  try {
    return await decode(bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`The panorama cannot be read: ${messageOf(error)}`);
  }
}

export const readPanorama = async (bytes: Uint8Array): Promise<PackedPanorama> =>
  packPanorama(await decodePanorama(bytes));
