/** The options that `render`, `batch` and `animate` share. */
import { type Command, InvalidArgumentError, Option } from "commander";
import type { PictureOrder, Subject } from "../jobs/picture.ts";
import { DEFAULT_DPI, MAX_DPI, parsePrintSize, pixelsOf, type PrintSize } from "../jobs/print-size.ts";
import { MAX_SHARDS } from "../jobs/shards.ts";
import { MAX_SAMPLES } from "../recipe/limits.ts";
import { blaming, formatCount } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { asArgument, parseCount, parseFraction, parseSeconds } from "./arguments.ts";
import { loadAttachments } from "./attachments.ts";
import { type DeviceOptions, withDevice } from "./device.ts";
import { loadRecipe, type SourceOptions, withSource } from "./source.ts";

/** The most that a pixel gets on the way to a noise target, unless the recipe or --samples says more. */
const NOISE_TARGET_SAMPLES = 4096;

export interface PictureOptions extends SourceOptions, DeviceOptions {
  output: string;
  size: PrintSize;
  dpi?: number;
  bits?: "8" | "16";
  alpha?: boolean;
  passes: boolean;
  samples?: number;
  noise?: number;
  time?: number;
  shard?: { index: number; count: number };
}

function parseShard(text: string) {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `It must be i/n, where i runs from 1 to n, and n is at most ${formatCount(MAX_SHARDS)}.`,
  );
}

export const sizeOption = (help: string, initial: string) =>
  new Option("--size <size>", help).argParser(asArgument(parsePrintSize)).default(parsePrintSize(initial), initial);

export const formatOption = (help: string) =>
  new Option("--format <name>", help).choices(["png", "exr"]).default("png");

export const withFileOptions = (command: Command) =>
  command
    .addOption(new Option("--bits <n>", "of each channel of a PNG (default: 8)").choices(["8", "16"]))
    .option("--no-passes", "leave depth, normal, albedo and ID out of an EXR");

export const withPictureOptions = (command: Command, size = "1280x960") =>
  withFileOptions(withDevice(withSource(command)))
    .addOption(sizeOption("in pixels, as in 1600x1200; or on paper, as in 30x40cm, 12x16in or A2-landscape", size))
    .option("--dpi <n>", `pixels to an inch (default: ${DEFAULT_DPI} on paper)`, parseCount(MAX_DPI))
    .option("--alpha", "make the backdrop transparent")
    .option("--samples <n>", "paths for each pixel (default: the recipe's)", parseCount(MAX_SAMPLES))
    .option("--noise <level>", "stop each part of the picture once it is this clean, as in 0.01", parseFraction)
    .addOption(
      new Option("--time <seconds>", "trace a picture for this long instead")
        .argParser(parseSeconds)
        .conflicts("samples"),
    )
    .option("--shard <i/n>", "make only piece i of n, for kerf merge", parseShard);

/** An exact count means every pixel, so it turns off the recipe's noise target. */
function withEffort(recipe: Recipe, { samples, noise }: PictureOptions): Recipe {
  const { render } = recipe;
  const mostSamples = samples ?? (noise ? Math.max(render.samples, NOISE_TARGET_SAMPLES) : render.samples);
  return { ...recipe, render: { ...render, samples: mostSamples, noise: noise ?? (samples ? 0 : render.noise) } };
}

export async function loadSubject(source: string | undefined, options: PictureOptions): Promise<Subject> {
  const given = withEffort(loadRecipe(source, options), options);
  const recipe = options.alpha ? { ...given, sky: { ...given.sky, backdrop: "transparent" as const } } : given;
  return { ...(await loadAttachments(recipe, source, options)), recipe };
}

export const orderOf = (format: PictureOrder["format"], { size, dpi, bits, passes }: PictureOptions): PictureOrder => ({
  format,
  size: blaming("--size", () => pixelsOf(size, dpi)),
  dpi: dpi ?? (size.unit === "px" ? undefined : DEFAULT_DPI),
  bits: bits === "16" ? 16 : 8,
  isBare: !passes,
});

export const PICTURE_FORMATS = { ".png": "png", ".exr": "exr" } as const;
