/** Independent, repeatable pieces of one job, for many machines. */
import * as z from "zod";
import { wordsOf } from "../../shaders/struct.ts";
import { Pixel } from "../../shaders/transport/pixel.wgsl";
import type { Rows, Size } from "../compute/device.ts";
import type { Bytes } from "../formats/bytes.ts";
import { encodeExr, exrAttribute, exrFileBytes, exrLines, type ExrLayout, exrLayout } from "../formats/exr.ts";
import { headerOf } from "../formats/recipe-file.ts";
import { decodeText } from "../formats/text.ts";
import { parseJson } from "../recipe/json.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { addLaterSamples } from "../render/film-data.ts";
import { channelsOf, linesOf } from "./picture.ts";
import type { Still } from "./still.ts";

export const MAX_SHARDS = 10_000;
const STRIDE = wordsOf(Pixel).stride;
const PIECE_ATTRIBUTE = "kerfPiece";
/** A piece's own channels: each word of each pixel, as it is. They sort after R, G and B. */
const WORDS = Array.from({ length: STRIDE }, (_, word) => `kerf.${String(word).padStart(2, "0")}`);

/** `index` runs from 1 to `count`. */
export const shardSchema = z.object({
  index: z.int().min(1),
  count: z.int().min(1).max(MAX_SHARDS),
  job: z.string(),
  dpi: z.number().optional(),
});
export type Shard = z.output<typeof shardSchema>;

export function shareOf({ index, count }: Omit<Shard, "job">, samples: number): { first: number; end: number } {
  if (count > samples) throw new Refusal(`${samples} samples cannot be shared among ${count} shards. Raise --samples.`);
  return { first: Math.floor(((index - 1) * samples) / count), end: Math.floor((index * samples) / count) };
}

/** Puts pieces in order, and refuses any that are missing, doubled or of another job. */
export function inOrder<Piece extends { name: string; shard: Shard }>(pieces: Piece[]): Piece[] {
  const [{ name, shard: first }, ordered] = [pieces[0]!, [] as Piece[]];
  for (const piece of pieces) {
    const { job, index, count } = piece.shard;
    if (job !== first.job)
      throw new Refusal(`${piece.name} is from another recipe, or has other options, than ${name}.`);
    if (count !== first.count || index > count)
      throw new Refusal(`${piece.name} is piece ${index} of ${count}, but ${name} is one of ${first.count}.`);
    if (ordered[index - 1])
      throw new Refusal(`Piece ${index} of ${count} is doubled: ${ordered[index - 1]!.name} and ${piece.name}.`);
    ordered[index - 1] = piece;
  }
  const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !ordered[index - 1]);
  if (missing.length > 0)
    throw new Refusal(
      `Of ${first.count} pieces, these are missing: ${missing.slice(0, 20).join(", ")}${missing.length > 20 ? "…" : "."}`,
    );
  return ordered;
}

/** An EXR that shows its share of the samples, and holds all that finishing needs. */
export function encodePiece(still: Still, recipe: Recipe, size: Size, shard: Shard): AsyncGenerator<Bytes> {
  const { width } = size;
  const channels = channelsOf(recipe, { isBare: true });
  const skipped = shareOf(shard, recipe.render.samples).first;
  const strips = still.raw((pixels) => {
    const [lines, words] = [linesOf(pixels, width, channels, { skipped, spare: STRIDE }), new Uint32Array(pixels)];
    for (let row = 0; row < lines.rows; row++) {
      for (let word = 0; word < STRIDE; word++) {
        const line = lines.wordsAt(row, channels.length + word);
        for (let x = 0; x < width; x++) line[x] = words[(row * width + x) * STRIDE + word]!;
      }
    }
    return lines.bytes;
  });
  const layout = {
    floats: channels.map(([name]) => name),
    integers: WORDS,
    notes: { [PIECE_ATTRIBUTE]: JSON.stringify(shard) },
  };
  return encodeExr({ ...headerOf(recipe, size), dpi: shard.dpi }, layout, strips);
}

export interface Piece extends ExrLayout {
  name: string;
  shard: Shard;
  read(start: number, length: number): Promise<Bytes>;
}

/** @param head At least the file's header. */
export function pieceOf(head: Uint8Array, fileBytes: number): Omit<Piece, "name" | "read"> {
  const [note, layout] = [exrAttribute(head, PIECE_ATTRIBUTE), exrLayout(head)];
  const shard = note && shardSchema.safeParse(parseJson(decodeText(note))).data;
  if (!shard || !layout) throw new Refusal("This is not a piece that --shard made.");
  if (fileBytes !== exrFileBytes(layout)) throw new Refusal("This piece is cut short or damaged.");
  return { ...layout, shard };
}

/** Some rows of the film that all the pieces make together. They must be in order. */
export async function mergedRows(pieces: Piece[], { first, end }: Rows): Promise<Uint32Array> {
  const { size, lineBytes, channelCount } = pieces[0]!;
  const [rows, { width }] = [end - first, size];
  const [sum, words] = [new Uint32Array(rows * width * STRIDE), new Uint32Array(rows * width * STRIDE)];
  for (const piece of pieces) {
    const lines = exrLines(
      rows,
      width,
      channelCount,
      await piece.read(piece.firstLine + first * lineBytes, rows * lineBytes),
    );
    for (let row = 0; row < rows; row++) {
      for (let word = 0; word < STRIDE; word++) {
        const line = lines.wordsAt(row, channelCount - STRIDE + word);
        for (let x = 0; x < width; x++) words[(row * width + x) * STRIDE + word] = line[x]!;
      }
    }
    addLaterSamples(sum.buffer, words.buffer);
  }
  return sum;
}
