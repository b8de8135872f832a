import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { entryNamed, readFractint } from "../formats/fractint.ts";
import { parsePalette, readPalette } from "../formats/palette.ts";
import { checkFileSize, readRecipeFile } from "../formats/recipe-file.ts";
import { showcaseOf, withSystem } from "../generate/ifs/staging.ts";
import { withFont, withPalette, withPanorama } from "../recipe/attach.ts";
import { parsePath, valueAt, withValue } from "../recipe/edit.ts";
import { decodeLink, isLink } from "../recipe/link.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { openingPreset, presets } from "../recipe/presets/index.ts";
import { blaming, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { type Path, settingAt } from "../recipe/schema/walk.ts";
import { suggest } from "../recipe/suggest.ts";

export interface SourceOptions {
  seed?: string;
  set?: string[];
  sky?: string;
  font?: string;
  palette?: string;
  ifs?: string;
}

/** Adds the argument and the options that choose a recipe. */
export const withSource = (command: Command) =>
  command
    .argument(
      "[source]",
      "a recipe file, a link, a preset's name, or a file that Kerf made (default: the opening preset)",
    )
    .option("--seed <seed>", "any text or number")
    .option("--sky <file>", "light the scene with an .hdr or .exr panorama")
    .option(
      "--palette <file>",
      "colour the scene from a .gpl, .hex or .map file, a list of CSS colours, or a coolors link",
    )
    .option("--ifs <file[#name]>", "draw an entry of a Fractint .ifs file; with no source, alone")
    .option("--font <file>", "draw glyphs in a .ttf, .otf or .woff font")
    .option(
      "--set <path=value>",
      "change a setting, as in objects.0.split.stop=0.3; may be repeated",
      (next, all: string[] = []) => [...all, next],
    );

export function readInput<Result>(path: string, read: (bytes: Uint8Array) => Result): Result {
  return blaming(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory())
      throw new Refusal(stats ? "This is a folder, not a file." : "There is no such file.");
    checkFileSize(stats.size);
    return read(readFileSync(path));
  });
}

function readSource(source: string | undefined): Recipe {
  if (source === undefined) return parseRecipe(openingPreset);
  if (isLink(source)) return decodeLink(source);
  const name = Object.keys(presets).find((each) => each.toLowerCase() === source.toLowerCase());
  const isFile = existsSync(source) && !statSync(source).isDirectory();
  if (name && !isFile) return parseRecipe(presets[name]);
  if (existsSync(source) || /[./\\]/.test(source)) return readInput(source, readRecipeFile);
  throw new Refusal(
    `"${source}" is neither a file nor a preset. ${suggest(
      source,
      Object.keys(presets).map((each) => ({ name: each })),
    )}`,
  );
}

/** With no name after the file's, it takes the first entry. */
function readWithSystem(source: string | undefined, option: string): Recipe {
  const scene = source === undefined ? undefined : readSource(source);
  // Both a path and a name may have a # of their own.
  const cuts = [...option.matchAll(/#/g)].map(({ index }) => index);
  const cut = [option.length, ...cuts].find((end) => existsSync(option.slice(0, end))) ?? cuts.at(-1) ?? option.length;
  return readInput(option.slice(0, cut), (bytes) => {
    const [entries, name] = [readFractint(bytes), option.slice(cut + 1)];
    const entry = name ? entryNamed(entries, name) : entries[0]!;
    return blaming(entry.name, () => (scene ? withSystem(scene, entry.read()) : showcaseOf(entry.read())));
  });
}

/** A value is JSON where it can be, and otherwise text. */
export function valueOf(path: Path, text: string): unknown {
  try {
    return settingAt(path)?.control?.kind !== "text" || text.startsWith('"') ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function applySetting(recipe: Recipe, assignment: string): Recipe {
  const [, key, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (key === undefined || text === undefined)
    throw new Refusal(`"${assignment}" must be path=value, as in objects.0.split.stop=0.3.`);
  const path = parsePath(key.trim());
  // An item of a list that the recipe does not have yet, such as the first of `sky.suns`, starts a list.
  const listAt = path.findIndex(
    (part, depth) => typeof part === "number" && valueAt(recipe, path.slice(0, depth)) === undefined,
  );
  return withValue(listAt < 0 ? recipe : withValue(recipe, path.slice(0, listAt), []), path, valueOf(path, text));
}

export function loadRecipe(
  source: string | undefined,
  { seed, set = [], sky, font, palette, ifs }: SourceOptions,
): Recipe {
  let recipe = ifs === undefined ? readSource(source) : readWithSystem(source, ifs);
  if (sky) recipe = withPanorama(recipe, basename(sky));
  if (palette) recipe = withPalette(recipe, isLink(palette) ? parsePalette(palette) : readInput(palette, readPalette));
  if (font) recipe = withFont(recipe, basename(font));
  if (set.length > 0) recipe = blaming("--set", () => parseRecipe(set.reduce(applySetting, recipe)));
  return seed === undefined ? recipe : { ...recipe, seed: blaming("--seed", () => parseRecipe({ seed }).seed) };
}
