/** Makes the file of a commission. */
import { Zip, ZipPassThrough } from "fflate";
import type { Device } from "../compute/device.ts";
import { type Bytes, joinBytes } from "../formats/bytes.ts";
import { editionFiles } from "../formats/manifest.ts";
import { generate } from "../generate/generate.ts";
import { Refusal } from "../recipe/refusal.ts";
import { extentOf } from "../render/scene.ts";
import type { Commission } from "./commission.ts";
import { entryOf, printsOf, recipeOf } from "./edition.ts";
import { drawingFile, modelFile, type Noting } from "./exports.ts";
import { checkMovie, evened, framePixels } from "./frames.ts";
import { framesOf } from "./loop.ts";
import { pictureFile, type Subject } from "./picture.ts";
import { collected, inTurn, remembered } from "./series.ts";
import type { Watch } from "./watch.ts";

/** The most that a plain zip can point to, less room for its table. */
const MOST_ZIP_BYTES = 2 ** 32 - 2 ** 26;

type Of<Kind> = Extract<Commission, { kind: Kind }>;

async function* editionZip(device: Device, subject: Subject, { order, seeds, site }: Of<"edition">, watch: Watch) {
  const ready: Bytes[] = [];
  let size = 0;
  const zip = new Zip((error, data) => {
    if (error) throw error;
    if ((size += data.length) > MOST_ZIP_BYTES)
      throw new Refusal("A zip holds at most 4 GiB. Choose fewer or smaller pictures.");
    ready.push(data);
  });
  // Pictures are compressed already.
  const add = (name: string, bytes: Bytes) => {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(bytes, true);
  };
  const made = inTurn(printsOf(seeds), watch, async (print, own) => {
    const recipe = recipeOf(subject.recipe, print);
    const render = async (inner: Watch) =>
      joinBytes(...(await collected(pictureFile(device, { ...subject, recipe }, order, inner))));
    return {
      bytes: await remembered(print.name, own, render),
      entry: entryOf(recipe, print, `${print.name}.${order.format}`, site),
    };
  });
  const entries = [];
  for await (const { bytes, entry } of made) {
    add(entry.file, bytes);
    entries.push(entry);
    yield* ready.splice(0);
  }
  for (const [name, bytes] of Object.entries(editionFiles(entries))) add(name, bytes);
  zip.end();
  yield* ready;
}

async function* loopFile(
  device: Device,
  subject: Subject,
  { format, loop, frames, fps, size: asked }: Of<"loop">,
  watch: Watch,
) {
  const size = format === "gif" ? asked : evened(asked);
  checkMovie(size, fps, format === "gif");
  const recipeAt = framesOf(subject.recipe, loop, extentOf(generate(subject.recipe)), size);
  const pixels = framePixels(device, subject, recipeAt, { size, frames }, watch);
  if (format === "gif") yield* (await import("../formats/gif.ts")).encodeGif(size, fps, pixels);
  else yield* (await import("../formats/video.ts")).encodeVideo(format, size, fps, pixels);
}

export async function* fileOf(
  device: Device,
  subject: Subject,
  commission: Commission,
  note: Noting,
  watch: Watch,
): AsyncGenerator<Bytes> {
  switch (commission.kind) {
    case "print":
      yield* pictureFile(device, subject, commission.order, watch);
      break;
    case "edition":
      yield* editionZip(device, subject, commission, watch);
      break;
    case "loop":
      yield* loopFile(device, subject, commission, watch);
      break;
    case "svg":
      yield* drawingFile(device, subject.recipe, commission.size, note, watch);
      break;
    case "glb":
      yield await modelFile(subject.recipe, commission.size, note);
  }
}
