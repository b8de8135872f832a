import { Command, Option } from "commander";
import type { Size } from "../compute/device.ts";
import { encodeExr } from "../formats/exr.ts";
import { encodePng } from "../formats/png.ts";
import type { PictureHeader } from "../formats/picture.ts";
import { headerOf } from "../formats/recipe-file.ts";
import { Still } from "../jobs/still.ts";
import { withValue } from "../recipe/edit.ts";
import { MAX_SAMPLES } from "../recipe/limits.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { buildScene } from "../render/scene.ts";
import { parseCount, parseFraction, parseSeconds, parseSize } from "./arguments.ts";
import { loadAttachments } from "./attachments.ts";
import { type DeviceOptions, onDevice, withDevice } from "./device.ts";
import { formatOf, writeWhole } from "./output.ts";
import { withProgress } from "./progress.ts";
import { loadRecipe, type SourceOptions, withSource } from "./source.ts";

interface RenderOptions extends SourceOptions, DeviceOptions {
  output: string;
  size: Size;
  samples?: number;
  noise?: number;
  time?: number;
  json?: boolean;
}

/** The most that a pixel gets on the way to a noise target, unless the recipe or --samples says more. */
const NOISE_TARGET_SAMPLES = 4096;

const formats = {
  ".png": (header: PictureHeader, still: Still) => encodePng(header, still.finished()),
  ".exr": (header: PictureHeader, still: Still) => encodeExr(header, still.raw()),
};

/** An exact count means every pixel, so it turns off the recipe's noise target. */
function withEffort(recipe: Recipe, { samples, noise }: RenderOptions): Recipe {
  const { render } = recipe;
  const mostSamples = samples ?? (noise ? Math.max(render.samples, NOISE_TARGET_SAMPLES) : render.samples);
  return { ...recipe, render: { ...render, samples: mostSamples, noise: noise ?? (samples ? 0 : render.noise) } };
}

async function render(source: string | undefined, options: RenderOptions): Promise<void> {
  const { output, size, time } = options;
  const encode = formatOf(output, formats);
  const recipe = withEffort(loadRecipe(source, options), options);
  const attachments = await loadAttachments(recipe, source, options);
  await onDevice(options, async (device) => {
    const scene = await buildScene(device, recipe);
    const shot = {
      ...attachments,
      scene,
      recipe: time ? withValue(recipe, ["render", "samples"], MAX_SAMPLES) : recipe,
    };
    await withProgress(`Rendering on ${device.description}`, async (onProgress) => {
      const still = new Still(device, shot, { size, seconds: time, onProgress });
      await writeWhole(output, encode(headerOf(recipe, size), still));
      if (!options.json) return;
      const { samples, renderSeconds, rays, boxTests } = still.statistics;
      const { shapeCount: primitives, buildSeconds } = scene;
      const boxTestsPerRay = boxTests / rays;
      console.log(
        JSON.stringify({
          backend: device.backend,
          ...size,
          samples,
          primitives,
          buildSeconds,
          renderSeconds,
          rays,
          boxTestsPerRay,
        }),
      );
    });
  });
}

export const renderCommand = withDevice(withSource(new Command("render")))
  .description("render a finished .png, or an .exr of raw linear radiance")
  .requiredOption("-o, --output <file>", "the picture to write")
  .addOption(
    new Option("--size <WxH>", "in pixels").argParser(parseSize).default({ width: 1280, height: 960 }, "1280x960"),
  )
  .option("--samples <n>", "paths for each pixel (default: the recipe's)", parseCount(MAX_SAMPLES))
  .option("--noise <level>", "stop each part of the picture once it is this clean, as in 0.01", parseFraction)
  .addOption(
    new Option("--time <seconds>", "render for this long instead").argParser(parseSeconds).conflicts("samples"),
  )
  .option("--json", "print statistics")
  .action(render);
