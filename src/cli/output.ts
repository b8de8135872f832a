import { randomUUID } from "node:crypto";
import { existsSync, rmSync, statSync } from "node:fs";
import { rename, statfs, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { exrFileBytes, exrLayout, isExr } from "../formats/exr.ts";
import { Refusal } from "../recipe/refusal.ts";

/** With its dot, process and ending, a longer name would be too long for a file system. */
const MOST_DRAFT_NAME_BYTES = 235;

/** Picks from a table by the ending of a file's name. */
export function formatOf<Format>(path: string, formats: Record<string, Format>): Format {
  const format = formats[extname(path).toLowerCase()];
  if (!format) throw new Refusal(`${path}: The name must end in ${Object.keys(formats).join(" or ")}.`);
  return format;
}

/** Turns the system's errors in some work on a path into refusals that name it. */
export async function writing(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Refusal(`${path}: The file cannot be written: ${reason}.`) : error;
  }
}

/** The name of the file that this is a draft of, if it is one. */
export const draftedName = (name: string) => /^\.(.*)\.\d+\.part$/s.exec(name)?.[1];

const drafts = new Set<string>();
process.on("exit", () => drafts.forEach((draft) => rmSync(draft, { force: true })));

/**
 * Has a draft written beside the file, and renames it when it is whole, so a failure never spoils what was there.
 * The draft is made first: a bad path is known before a long render.
 */
export function throughDraft(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  return writing(path, async () => {
    if (existsSync(path) && statSync(path).isDirectory()) throw new Refusal(`${path}: This is a folder, not a file.`);
    const name = Buffer.byteLength(basename(path)) > MOST_DRAFT_NAME_BYTES ? randomUUID() : basename(path);
    const draft = join(dirname(path), `.${name}.${process.pid}.part`);
    await writeFile(draft, "");
    drafts.add(draft);
    await write(draft);
    await rename(draft, path);
    drafts.delete(draft);
  });
}

type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** An EXR's header says how large it will be, so a disk that is too full for it is known before the render. */
async function* withRoomChecked(path: string, pieces: Pieces): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const piece of pieces) {
    const layout = isFirst && isExr(piece) && exrLayout(piece);
    isFirst = false;
    if (layout) {
      // Some network file systems give no figures.
      const disk = await statfs(dirname(path)).catch(() => undefined);
      const needed = exrFileBytes(layout);
      if (disk?.blocks && disk.bavail * disk.bsize < needed)
        throw new Refusal(`${path}: The file needs ${Math.ceil(needed / 2 ** 20)} MiB, and the disk has less free.`);
    }
    yield piece;
  }
}

export const writeWhole = (path: string, pieces: Pieces) =>
  throughDraft(path, (draft) => writeFile(draft, withRoomChecked(path, pieces), { flush: true }));
