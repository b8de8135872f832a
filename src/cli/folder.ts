/** A folder of pictures that can be filled in several runs, or by several machines. */
import { mkdir, open, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { Device } from "../compute/device.ts";
import { startsWith, utf8 } from "../formats/bytes.ts";
import { exrFileBytes, exrLayout, isExr } from "../formats/exr.ts";
import { PNG_END } from "../formats/png.ts";
import { fingerprintOf } from "../jobs/checkpoints.ts";
import { headOf, pictureFile, type PictureOrder, type Subject } from "../jobs/picture.ts";
import { shardSchema } from "../jobs/shards.ts";
import type { Watch } from "../jobs/watch.ts";
import { draftedName, writeWhole, writing } from "./output.ts";

export const PIECE_NAME = /^piece-\d+-of-\d+\.json$/;

/** Says that one shard of a batch or a loop is done, and what it made. */
export const folderPieceSchema = z.object({
  shard: shardSchema,
  /** For a loop. */
  fps: z.number().positive().optional(),
  /** Each has its place among the pictures of the whole job, and for an edition the rest of its entry in the manifest. */
  pictures: z.array(z.looseObject({ place: z.int().min(0), file: z.string().regex(/^[^/\\.][^/\\]*\.(png|exr)$/) })),
});
export type FolderPiece = z.output<typeof folderPieceSchema>;

export const writePiece = (folder: string, piece: FolderPiece) =>
  writeWhole(join(folder, `piece-${piece.shard.index}-of-${piece.shard.count}.json`), [utf8(JSON.stringify(piece))]);

/** Every n-th item, so that each shard has its share of the dear ones. */
export const placesOf = (count: number, shard = { index: 1, count: 1 }) =>
  Array.from({ length: count }, (_, place) => place).filter((place) => place % shard.count === shard.index - 1);

/** Makes the folder, and removes the drafts of these files that a killed run left. */
export const prepareFolder = (folder: string, files: string[]) =>
  writing(folder, async () => {
    await mkdir(folder, { recursive: true });
    const own = new Set(files);
    for (const name of await readdir(folder))
      if (own.has(draftedName(name) ?? "")) await rm(join(folder, name), { force: true });
  });

/** Whether a file is whole, and of this very recipe and order. */
async function isDone(path: string, head: Uint8Array): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  try {
    const { size } = await file.stat();
    const read = async (start: number, length: number) =>
      (await file.read(new Uint8Array(length), 0, length, start)).buffer;
    if (size <= head.length || !startsWith(await read(0, head.length), head)) return false;
    const layout = isExr(head) && exrLayout(head);
    if (layout) return size === exrFileBytes(layout);
    return startsWith(await read(size - PNG_END.length, PNG_END.length), PNG_END);
  } finally {
    await file.close();
  }
}

/** Renders a picture unless it is there already, and says whether it had to. */
export async function ensurePicture(
  device: Device,
  subject: Subject,
  order: PictureOrder,
  path: string,
  watch: Watch & { seconds?: number },
) {
  if (await isDone(path, await headOf(subject.recipe, order))) return false;
  const checkpoints = watch.checkpoints?.within(fingerprintOf({ recipe: subject.recipe }, path));
  await writeWhole(path, pictureFile(device, subject, order, { ...watch, checkpoints }));
  await checkpoints?.clear();
  return true;
}
