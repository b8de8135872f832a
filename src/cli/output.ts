import { existsSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { Refusal } from "../recipe/refusal.ts";

/** Picks from a table by the ending of a file's name. */
export function formatOf<Format>(path: string, formats: Record<string, Format>): Format {
  const format = formats[extname(path).toLowerCase()];
  if (!format) throw new Refusal(`${path}: The name must end in ${Object.keys(formats).join(" or ")}.`);
  return format;
}

/**
 * Writes to a draft beside the file, and renames it when it is whole, so a failure never spoils what was there.
 * The draft is opened before the first piece is asked for: a bad path is known before a long render.
 */
export async function writeWhole(
  path: string,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<void> {
  if (existsSync(path) && statSync(path).isDirectory()) throw new Refusal(`${path}: This is a folder, not a file.`);
  const draft = join(dirname(path), `.${basename(path).slice(0, 50)}.${process.pid}.part`);
  const discard = () => rmSync(draft, { force: true });
  try {
    const file = await open(draft, "w");
    process.once("exit", discard);
    try {
      for await (const piece of pieces) await file.writeFile(piece);
    } finally {
      await file.close();
    }
    await rename(draft, path);
    process.off("exit", discard);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Refusal(`${path}: The file cannot be written: ${reason}.`) : error;
  }
}
