import { Command } from "commander";
import { fingerprintOf } from "../jobs/checkpoints.ts";
import { encodeStill, type Subject, withShot } from "../jobs/picture.ts";
import { encodePiece, shareOf } from "../jobs/shards.ts";
import { Still } from "../jobs/still.ts";
import { Refusal } from "../recipe/refusal.ts";
import { onDevice } from "./device.ts";
import { formatOf, writeWhole } from "./output.ts";
import { loadSubject, orderOf, PICTURE_FORMATS, type PictureOptions, withPictureOptions } from "./picture-options.ts";
import { supervised } from "./supervision.ts";

/** A shard is a share of a fixed count, so every pixel gets all its samples. */
function forShards(subject: Subject, { output, noise, time }: PictureOptions): Subject {
  if (noise ?? time)
    throw new Refusal("--shard shares out a fixed count of samples, so it does not go with --noise or --time.");
  if (formatOf(output, PICTURE_FORMATS) !== "exr")
    throw new Refusal(`${output}: A piece must end in .exr. kerf merge then makes the PNG.`);
  const { recipe } = subject;
  return { ...subject, recipe: { ...recipe, render: { ...recipe.render, noise: 0 } } };
}

async function render(source: string | undefined, options: PictureOptions & { json?: boolean }): Promise<void> {
  const { output, time: seconds, shard, json } = options;
  const order = orderOf(formatOf(output, PICTURE_FORMATS), options);
  const loaded = await loadSubject(source, options);
  const subject = shard ? forShards(loaded, options) : loaded;
  const [{ recipe }, { size, dpi }] = [subject, order];
  const share = shard && shareOf(shard, recipe.render.samples);
  const fingerprint = seconds ? undefined : fingerprintOf(subject, { order, shard });
  let figures: object | undefined;
  await onDevice(options, (device) =>
    supervised(`Rendering on ${device.description}`, fingerprint, async (watch) => {
      const pieces = withShot(device, subject, async function* (shot) {
        const still = new Still(device, shot, { ...watch, size, seconds, share, isCounted: json });
        if (shard)
          yield* encodePiece(still, recipe, size, { ...shard, dpi, job: fingerprintOf(subject, { size, dpi }) });
        else yield* encodeStill(still, recipe, order);
        const { samples, renderSeconds, rays, boxTests } = still.statistics;
        const { shapeCount: primitives, buildSeconds } = shot.scene;
        figures = {
          backend: device.backend,
          ...size,
          samples,
          primitives,
          buildSeconds,
          renderSeconds,
          rays,
          boxTestsPerRay: boxTests / rays,
        };
      });
      await writeWhole(output, pieces);
    }),
  );
  if (json) console.log(JSON.stringify(figures));
}

export const renderCommand = withPictureOptions(new Command("render"))
  .description("render a finished .png, or an .exr of raw linear radiance")
  .requiredOption("-o, --output <file>", "the picture to write")
  .option("--json", "print statistics")
  .action(render);
