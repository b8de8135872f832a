import { filesOf } from "../../recipe/files.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { PackedPanorama } from "../../render/panorama.ts";
import type { Attachments, Typeface } from "../../render/shot.ts";
import type { Job } from "../job-store.ts";

/** A panorama can take 120 MB, so only the latest few are kept. */
const MOST_PANORAMAS = 3;

/** The panoramas and fonts that have been opened, by name. Their readers are loaded when first needed. */
export class Shelf {
  #panoramas = new Map<string, PackedPanorama>();
  #typefaces = new Map<string, Typeface>();
  /** What each was read from, for an export to keep. */
  #files = new WeakMap<object, File>();

  async add(kind: "panorama" | "font", file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (kind === "font") {
      const typeface = (await import("../../formats/font.ts")).readFont(bytes);
      this.#files.set(typeface, file);
      return void this.#typefaces.set(file.name, typeface);
    }
    const panorama = await (await import("../../formats/panorama.ts")).readPanorama(bytes);
    this.#files.set(panorama, file);
    this.#panoramas = new Map([
      ...[...this.#panoramas].filter(([name]) => name !== file.name).slice(1 - MOST_PANORAMAS),
      [file.name, panorama],
    ]);
  }

  async restore({ panorama, font }: Job["files"] = {}): Promise<void> {
    if (panorama) await this.add("panorama", panorama);
    if (font) await this.add("font", font);
  }

  filesFor(recipe: Recipe): Job["files"] {
    const { panorama = "", font = "" } = filesOf(recipe);
    const fileOf = (read: object = {}) => this.#files.get(read);
    return { panorama: fileOf(this.#panoramas.get(panorama)), font: fileOf(this.#typefaces.get(font)) };
  }

  /** The names of the files that a recipe needs and that are not here. */
  missingFor(recipe: Recipe): string[] {
    const { panorama, font } = filesOf(recipe);
    return [
      ...(panorama && !this.#panoramas.has(panorama) ? [panorama] : []),
      ...(font && !this.#typefaces.has(font) ? [font] : []),
    ];
  }

  /** In place of a missing file, there is the recipe's own sky, or the built-in font. */
  async attachmentsFor(recipe: Recipe): Promise<Attachments> {
    const { panorama = "", font = "" } = filesOf(recipe);
    const attachments = { panorama: this.#panoramas.get(panorama), typeface: this.#typefaces.get(font) };
    if (recipe.finish.glyphs.mode !== "none")
      attachments.typeface ??= (await import("../../formats/font.ts")).builtInTypeface();
    return attachments;
  }
}
