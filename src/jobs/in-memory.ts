/** Whole pictures in memory, for the library. */
import type { Device, Size } from "../compute/device.ts";
import { readAttachments } from "../formats/attachments.ts";
import { type Bytes, joinBytes } from "../formats/bytes.ts";
import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { blaming, formatCount, Refusal } from "../recipe/refusal.ts";
import type { Recipe, RecipeInput } from "../recipe/schema/recipe.ts";
import { rgbOf } from "../render/film-data.ts";
import { encodeStill, withShot } from "./picture.ts";
import { collected } from "./series.ts";
import { Still } from "./still.ts";

export interface RenderOptions extends Size {
  /** Exactly this many for each pixel. Left out, the recipe says. */
  samples?: number;
  /** The bytes of the panorama or font that the recipe names, by that name. */
  files?: Record<string, Uint8Array>;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

async function collect(
  device: Device,
  input: RecipeInput,
  { width, height, samples, files = {}, onProgress, signal }: RenderOptions,
  piecesOf: (still: Still, recipe: Recipe) => AsyncIterable<Bytes>,
): Promise<Bytes> {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_PICTURE_SIDE))
    throw new Refusal(`width and height must be whole numbers between 1 and ${formatCount(MAX_PICTURE_SIDE)}.`);
  const recipe = parseRecipe(
    samples === undefined ? input : { ...input, render: { ...input.render, samples, noise: 0 } },
  );
  const attachments = await readAttachments(recipe, (name, _, read) => {
    if (!Object.hasOwn(files, name)) throw new Refusal(`The scene needs ${JSON.stringify(name)} in "files".`);
    return blaming(name, () => read(files[name]!));
  });
  const options = { size: { width, height }, onProgress, signal };
  const pieces = withShot(device, { ...attachments, recipe }, (shot) =>
    piecesOf(new Still(device, shot, options), recipe),
  );
  return joinBytes(...(await collected(pieces)));
}

/** The finished picture: 8-bit sRGB and alpha, top row first, as `ImageData` takes it. */
export async function renderPixels(device: Device, recipe: RecipeInput, options: RenderOptions) {
  return new Uint8ClampedArray((await collect(device, recipe, options, (still) => still.finished())).buffer);
}

/** Raw linear RGB, top row first. */
export async function renderRadiance(device: Device, recipe: RecipeInput, options: RenderOptions) {
  const rgb = (still: Still) => still.raw((pixels) => new Uint8Array(rgbOf(pixels).buffer));
  return new Float32Array((await collect(device, recipe, options, rgb)).buffer);
}

/** A PNG file of the finished picture, with its recipe inside. */
export async function renderPng(
  device: Device,
  recipe: RecipeInput,
  options: RenderOptions & { dpi?: number; bits?: 8 | 16 },
) {
  const { width, height, dpi, bits } = options;
  const encode = (still: Still, parsed: Recipe) =>
    encodeStill(still, parsed, { format: "png", size: { width, height }, dpi, bits });
  return await collect(device, recipe, options, encode);
}
