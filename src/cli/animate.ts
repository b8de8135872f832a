import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { generate } from "../generate/generate.ts";
import { fingerprintOf } from "../jobs/checkpoints.ts";
import { evened, framePixels } from "../jobs/frames.ts";
import { framesOf, type Loop } from "../jobs/loop.ts";
import { collected, inTurn } from "../jobs/series.ts";
import { parsePath } from "../recipe/edit.ts";
import { MAX_FPS, MAX_FRAMES } from "../recipe/limits.ts";
import { counted, Refusal } from "../recipe/refusal.ts";
import { extentOf } from "../render/scene.ts";
import { asArgument, parseCount } from "./arguments.ts";
import { onDevice } from "./device.ts";
import { ensurePicture, placesOf, prepareFolder, writePiece } from "./folder.ts";
import { movieFormatOf, writeMovie } from "./movie.ts";
import { formatOption, loadSubject, orderOf, type PictureOptions, withPictureOptions } from "./picture-options.ts";
import { supervised } from "./supervision.ts";

interface AnimateOptions extends PictureOptions {
  loop: Loop;
  frames: number;
  fps: number;
  format: "png" | "exr";
}

const LOOPS = "turntable, growth, slide, or a setting and two values, as in objects.0.split.gap=0..0.05";

function parseLoop(text: string): Loop {
  const kind = text.trim().toLowerCase();
  if (kind === "turntable" || kind === "growth" || kind === "slide") return { kind };
  const [, key, from, to] = /^([^=]+)=(-?\d*\.?\d+)\.\.(-?\d*\.?\d+)$/.exec(text.trim()) ?? [];
  if (!key) throw new Refusal(`It must be ${LOOPS}.`);
  return { kind: "setting", path: parsePath(key), from: Number(from), to: Number(to) };
}

async function animate(source: string | undefined, options: AnimateOptions): Promise<void> {
  const { output, loop, frames, fps, format, shard, time: seconds } = options;
  const movie = movieFormatOf(output);
  if (movie && shard)
    throw new Refusal(`${output}: A shard writes frames to a folder. kerf merge then makes the ${movie}.`);
  const [order, subject] = [orderOf(format, options), await loadSubject(source, options)];
  const size = movie && movie !== ".gif" ? evened(order.size) : order.size;
  const recipeAt = framesOf(subject.recipe, loop, extentOf(generate(subject.recipe)), size);
  const job = fingerprintOf(subject, { order: { ...order, size }, loop, frames, fps, seconds });
  const nameAt = (place: number) => `frame-${String(place + 1).padStart(4, "0")}.${format}`;
  const own = placesOf(frames, shard).map((place) => ({ place, file: nameAt(place) }));
  // They would be played as part of this one.
  if (!movie && existsSync(join(output, nameAt(frames))))
    throw new Refusal(
      `${output} has frames of a longer loop, from ${nameAt(frames)} on. Remove them, or choose another folder.`,
    );

  await onDevice(options, (device) =>
    supervised(
      `${counted(own.length, "frame")} on ${device.description}`,
      fingerprintOf(subject, { job, shard }),
      async (watch) => {
        if (movie)
          return writeMovie(
            output,
            size,
            fps,
            framePixels(device, subject, recipeAt, { size, frames, seconds }, watch),
          );
        await prepareFolder(
          output,
          own.map(({ file }) => file),
        );
        const made = inTurn(
          own,
          watch,
          ({ place, file }, each) =>
            ensurePicture(device, { ...subject, recipe: recipeAt(place / frames) }, order, join(output, file), {
              ...each,
              seconds,
            }),
          seconds ? 1 : undefined,
        );
        await collected(made);
        if (shard) await writePiece(output, { shard: { ...shard, job }, fps, pictures: own });
      },
    ),
  );
}

export const animateCommand = withPictureOptions(new Command("animate"), "640x480")
  .description("render a loop as numbered frames, a .gif, or with ffmpeg an .mp4 or .webm")
  .requiredOption("-o, --output <file or folder>", "what to write")
  .addOption(
    new Option("--loop <kind>", LOOPS).argParser(asArgument(parseLoop)).default({ kind: "turntable" }, "turntable"),
  )
  .option("--frames <n>", "in one round of the loop", parseCount(MAX_FRAMES), 100)
  .option("--fps <n>", "frames a second", parseCount(MAX_FPS), 25)
  .addOption(formatOption("of numbered frames"))
  .action(animate);
