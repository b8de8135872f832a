/** A picture as a file: a finished PNG, or an EXR of raw light. */
import { Pixel } from "../../shaders/transport/pixel.wgsl";
import type { Device, Size } from "../compute/device.ts";
import type { Bytes } from "../formats/bytes.ts";
import { encodeExr, exrLines } from "../formats/exr.ts";
import { encodePng, pngHead } from "../formats/png.ts";
import { headerOf } from "../formats/recipe-file.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { ALPHA, type Channel, PASSES, RADIANCE, readChannel } from "../render/film-data.ts";
import type { Bits } from "../render/finish/finisher.ts";
import { buildScene, destroyScene } from "../render/scene.ts";
import type { Attachments, Shot } from "../render/shot.ts";
import { Still, type StillOptions } from "./still.ts";

export interface PictureOrder {
  format: "png" | "exr";
  size: Size;
  dpi?: number;
  /** For a PNG. */
  bits?: Bits;
  /** For an EXR: whether to leave out depth, normal, albedo and ID. */
  isBare?: boolean;
}

/** A recipe, and the files that it names. */
export type Subject = Attachments & { recipe: Recipe };

const headerFor = (recipe: Recipe, { size, dpi, bits }: PictureOrder) => ({ ...headerOf(recipe, size), dpi, bits });

/** The format wants them in alphabetical order. */
export function channelsOf(recipe: Recipe, { isBare }: Pick<PictureOrder, "isBare">): [string, Channel][] {
  const all = { ...RADIANCE, ...(recipe.sky.backdrop === "transparent" && ALPHA), ...(!isBare && PASSES) };
  return Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The lines of an EXR for some rows of a film, with room for `spare` more channels at the end of each. */
export function linesOf(
  pixels: ArrayBuffer,
  width: number,
  channels: [string, Channel][],
  { skipped = 0, spare = 0 } = {},
) {
  const lines = exrLines(pixels.byteLength / Pixel.bytes / width, width, channels.length + spare);
  for (let row = 0; row < lines.rows; row++) {
    channels.forEach(([, channel], at) =>
      readChannel(pixels, channel, { first: row * width, count: width, skipped }, lines.floatsAt(row, at)),
    );
  }
  return lines;
}

/** How every file of this recipe and order starts. */
export async function headOf(recipe: Recipe, order: PictureOrder): Promise<Bytes> {
  if (order.format === "png") return pngHead(headerFor(recipe, order));
  const names = channelsOf(recipe, order).map(([name]) => name);
  return (await encodeExr(headerFor(recipe, order), { floats: names }, []).next()).value as Bytes;
}

/** @param recipe The one to put inside. */
export function encodeStill(still: Still, recipe: Recipe, order: PictureOrder): AsyncGenerator<Bytes> {
  if (order.format === "png") return encodePng(headerFor(recipe, order), still.finished(order.bits));
  const channels = channelsOf(recipe, order);
  const strips = still.raw((pixels) => linesOf(pixels, order.size.width, channels).bytes);
  return encodeExr(headerFor(recipe, order), { floats: channels.map(([name]) => name) }, strips);
}

/** Builds a scene, which lasts while the pieces that are made of it are read. */
export async function* withShot<Piece>(device: Device, subject: Subject, make: (shot: Shot) => AsyncIterable<Piece>) {
  const scene = await buildScene(device, subject.recipe);
  try {
    yield* make({ ...subject, scene });
  } finally {
    destroyScene(scene);
  }
}

export const pictureFile = (
  device: Device,
  subject: Subject,
  order: PictureOrder,
  options: Omit<StillOptions, "size"> = {},
) =>
  withShot(device, subject, (shot) =>
    encodeStill(new Still(device, shot, { ...options, size: order.size }), shot.recipe, order),
  );
