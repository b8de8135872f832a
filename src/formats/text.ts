import { MAX_TEXT_BYTES } from "../recipe/limits.ts";
import { Refusal } from "../recipe/refusal.ts";

/** A file in another encoding is refused, not guessed at: a misread accent would change a seed. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("This is not UTF-8 text. Save it again as UTF-8.");
  }
}

export function checkTextLength({ length }: string): void {
  if (length > MAX_TEXT_BYTES)
    throw new Refusal(`A palette or an .ifs file may be at most ${MAX_TEXT_BYTES / 2 ** 20} MiB, and this is more.`);
}
