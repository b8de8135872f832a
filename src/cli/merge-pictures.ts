/** Joins the pieces of one picture. */
import { open, stat } from "node:fs/promises";
import type { Bytes } from "../formats/bytes.ts";
import { exrLayout, isExr } from "../formats/exr.ts";
import { readRecipeFile } from "../formats/recipe-file.ts";
import { pictureFile } from "../jobs/picture.ts";
import { inOrder, mergedRows, pieceOf } from "../jobs/shards.ts";
import { MAX_FILE_BYTES } from "../recipe/limits.ts";
import { blaming } from "../recipe/refusal.ts";
import { loadAttachments } from "./attachments.ts";
import { onDevice } from "./device.ts";
import { formatOf, writeWhole } from "./output.ts";
import { PICTURE_FORMATS, type PictureOptions } from "./picture-options.ts";
import { supervised } from "./supervision.ts";

export type MergeOptions = Pick<PictureOptions, "output" | "bits" | "passes" | "sky" | "font" | "backend" | "threads">;

/** A file is opened for each read, since there may be more pieces than a process can hold open. */
async function readPart(path: string, start: number, length: number): Promise<Bytes> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, start).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

/** The header holds the recipe, which may be long. */
async function headOf(path: string): Promise<Bytes> {
  for (let length = 2 ** 16; ; length *= 16) {
    const head = await readPart(path, 0, length);
    if (!isExr(head) || exrLayout(head) || head.length < length || length >= MAX_FILE_BYTES) return head;
  }
}

export async function mergePictures(paths: string[], options: MergeOptions): Promise<void> {
  const format = formatOf(options.output, PICTURE_FORMATS);
  const unordered = [];
  for (const name of paths) {
    const piece = await blaming(name, async () => pieceOf(await headOf(name), (await stat(name)).size));
    unordered.push({ ...piece, name, read: (start: number, length: number) => readPart(name, start, length) });
  }
  const pieces = inOrder(unordered);
  const { name, size, shard } = pieces[0]!;
  const recipe = readRecipeFile(await headOf(name));
  const subject = { recipe, ...(format === "png" && (await loadAttachments(recipe, name, options))) };
  const order = {
    format,
    size,
    dpi: shard.dpi,
    bits: options.bits === "16" ? 16 : 8,
    isBare: !options.passes,
  } as const;
  await onDevice(options, (device) =>
    supervised("Merging", undefined, (watch) =>
      writeWhole(
        options.output,
        pictureFile(device, subject, order, { ...watch, source: (rows) => mergedRows(pieces, rows) }),
      ),
    ),
  );
}
