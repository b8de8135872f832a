/** What a long job keeps, so that it can go on after a reload, a crash or Ctrl-C. */
import CRC32 from "crc-32";
import { version } from "../../package.json";
import { type Bytes, joinBytes, utf8, viewOf } from "../formats/bytes.ts";
import { recipeText } from "../formats/recipe-file.ts";
import { hashText } from "../recipe/hash.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Attachments } from "../render/shot.ts";

/** Of one job. An entry is put whole or not at all. */
export interface Store {
  get(name: string): Promise<Bytes | undefined>;
  put(name: string, parts: Bytes[]): Promise<void>;
  /** All whose names start so. */
  remove(prefix: string): Promise<void>;
}

export interface Checkpoint<Note> {
  note: Note;
  bytes: Bytes;
}

const SECONDS_APART = 20;
/** Saving takes at most about this share of the time. */
const MOST_SHARE = 0.05;

/** The same only for jobs that make the same thing. */
export function fingerprintOf(
  { recipe, panorama, typeface }: Attachments & { recipe: Recipe },
  order: unknown,
): string {
  const files = [panorama && CRC32.buf(new Uint8Array(panorama.bytes)), typeface?.edgesOf("g")];
  const text = JSON.stringify([version, order, files]) + recipeText(recipe);
  return [hashText(text), CRC32.str(text)].map((hash) => (hash >>> 0).toString(16).padStart(8, "0")).join("");
}

/** A store that fails costs only the means to resume, so it is reported once and the job goes on. */
export class Checkpoints {
  #dueAt: number;
  #hasFailed = false;

  constructor(
    private readonly store: Store,
    private readonly warn: (error: unknown) => void,
    private readonly secondsApart = SECONDS_APART,
    private readonly prefix = "",
  ) {
    this.#dueAt = performance.now() + 1000 * secondsApart;
  }

  /** Whether it is time to save work in progress again. */
  get isDue(): boolean {
    return !this.#hasFailed && performance.now() >= this.#dueAt;
  }

  /** For one part of the job. */
  within(part: string): Checkpoints {
    return new Checkpoints(this.store, this.warn, this.secondsApart, `${this.prefix}${part}+`);
  }

  async save(name: string, note: unknown, bytes: Bytes): Promise<void> {
    if (this.#hasFailed) return;
    const started = performance.now();
    const json = utf8(JSON.stringify(note));
    const check = Int32Array.of(CRC32.buf(bytes, CRC32.buf(json)), json.length);
    await this.store
      .put(this.prefix + name, [joinBytes(new Uint8Array(check.buffer), json), bytes])
      .catch((error: unknown) => {
        this.#hasFailed = true;
        this.warn(error);
      });
    const now = performance.now();
    this.#dueAt = now + Math.max(1000 * this.secondsApart, this.secondsApart && (now - started) / MOST_SHARE);
  }

  /** One that is missing or damaged is simply done again. */
  async load<Note>(name: string): Promise<Checkpoint<Note> | undefined> {
    const saved = await this.store.get(this.prefix + name).catch(() => undefined);
    if (!saved || saved.length < 8 || CRC32.buf(saved.subarray(8)) !== viewOf(saved).getInt32(0, true))
      return undefined;
    const end = 8 + viewOf(saved).getInt32(4, true);
    return { note: JSON.parse(new TextDecoder().decode(saved.subarray(8, end))) as Note, bytes: saved.subarray(end) };
  }

  /** Those of this part of the job, once its result is safe. */
  async clear(): Promise<void> {
    await this.store.remove(this.prefix).catch(() => undefined);
  }
}
