import { join } from "node:path";
import { Command } from "commander";
import { editionFiles, type ManifestEntry } from "../formats/manifest.ts";
import { fingerprintOf } from "../jobs/checkpoints.ts";
import { checkCount, entryOf, printsOf, recipeOf, type Sweep } from "../jobs/edition.ts";
import { collected, inTurn } from "../jobs/series.ts";
import { parsePath } from "../recipe/edit.ts";
import { blaming, counted, Refusal } from "../recipe/refusal.ts";
import { asArgument } from "./arguments.ts";
import { onDevice } from "./device.ts";
import { ensurePicture, placesOf, prepareFolder, writePiece } from "./folder.ts";
import { writeWhole } from "./output.ts";
import { formatOption, loadSubject, orderOf, type PictureOptions, withPictureOptions } from "./picture-options.ts";
import { valueOf } from "./source.ts";
import { supervised } from "./supervision.ts";

interface BatchOptions extends PictureOptions {
  seeds?: string[];
  sweep?: Sweep[];
  format: "png" | "exr";
  site: string;
  json?: boolean;
}

const SWEEP_STEPS = 5;

function spread<Value>(count: number, at: (index: number) => Value): Value[] {
  checkCount(count);
  return Array.from({ length: count }, (_, index) => at(index));
}

function parseSeeds(text: string): string[] {
  return text.split(",").flatMap((part) => {
    if (!/^\s*-?[\d.]+\s*\.\.[-\d.\s]*$/.test(part) && part.trim()) return part.trim();
    const [first = 0, last = -1] = /^\s*(-?\d{1,15})\s*\.\.\s*(-?\d{1,15})\s*$/.exec(part)?.slice(1).map(Number) ?? [];
    if (last < first)
      throw new Refusal(
        "It must be seeds or rising ranges of whole numbers, with commas between, as in 1..300 or 7,moss,20..29.",
      );
    return spread(last - first + 1, (index) => String(first + index));
  });
}

function parseSweep(text: string): Sweep {
  const [, key, values] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!key || !values)
    throw new Refusal("It must be path=a,b,c or path=from..to:steps, as in objects.0.split.stop=0.1..0.4:4.");
  const path = parsePath(key.trim());
  const [, from, to, steps = SWEEP_STEPS] =
    /^(-?\d*\.?\d+)\.\.(-?\d*\.?\d+)(?::([1-9]\d*))?$/.exec(values.trim()) ?? [];
  if (from === undefined) return { path, values: values.split(",").map((value) => valueOf(path, value.trim())) };
  const valueAt = (index: number) =>
    Number(from) + ((Number(to) - Number(from)) * index) / Math.max(Number(steps) - 1, 1);
  return { path, values: spread(Number(steps), (index) => Number(valueAt(index).toPrecision(12))) };
}

export async function writeEditionFiles(folder: string, entries: ManifestEntry[]): Promise<void> {
  for (const [name, bytes] of Object.entries(editionFiles(entries))) await writeWhole(join(folder, name), [bytes]);
}

async function batch(source: string | undefined, options: BatchOptions): Promise<void> {
  const { output: folder, sweep: sweeps = [], format, site, shard, time: seconds } = options;
  if (!options.seeds && sweeps.length === 0) throw new Refusal("Give --seeds, as in --seeds 1..300, or --sweep.");
  const [order, subject] = [orderOf(format, options), await loadSubject(source, options)];
  const prints = printsOf(options.seeds ?? [subject.recipe.seed], sweeps);
  // Every swept value is checked now, and not hours in.
  for (const print of prints.filter(({ seed }) => seed === prints[0]!.seed))
    blaming("--sweep", () => recipeOf(subject.recipe, print, sweeps));
  const own = placesOf(prints.length, shard).map((place) => ({
    place,
    print: prints[place]!,
    file: `${prints[place]!.name}.${format}`,
  }));
  await prepareFolder(folder, [...own.map(({ file }) => file), ...(shard ? [] : Object.keys(editionFiles([])))]);

  const job = fingerprintOf(subject, { order, prints, sweeps, site, seconds });
  let rendered = 0;
  await onDevice(options, (device) =>
    supervised(
      `${counted(own.length, "picture")} on ${device.description}`,
      fingerprintOf(subject, { job, shard }),
      async (watch) => {
        const made = inTurn(
          own,
          watch,
          async ({ print, file }, each) => {
            const recipe = recipeOf(subject.recipe, print, sweeps);
            const isNew = await blaming(file, () =>
              ensurePicture(device, { ...subject, recipe }, order, join(folder, file), { ...each, seconds }),
            );
            rendered += Number(isNew);
            return entryOf(recipe, print, file, site, sweeps);
          },
          seconds ? 1 : undefined,
        );
        const entries = await collected(made);
        if (!shard) return writeEditionFiles(folder, entries);
        await writePiece(folder, {
          shard: { ...shard, job },
          pictures: entries.map((entry, at) => ({ ...entry, place: own[at]!.place })),
        });
      },
    ),
  );
  if (options.json) console.log(JSON.stringify({ pictures: own.length, rendered }));
}

export const batchCommand = withPictureOptions(new Command("batch"))
  .description("render an edition, with a manifest and a contact sheet; run again, it skips what is done")
  .requiredOption("-o, --output <folder>", "where the pictures go")
  .option("--seeds <list>", "as in 1..300 or 7,moss,20..29", asArgument(parseSeeds))
  .option(
    "--sweep <path=values>",
    "also vary a setting, as in objects.0.split.stop=0.1..0.4:4; may be repeated",
    (text, all: Sweep[] = []) => [...all, asArgument(parseSweep)(text)],
  )
  .addOption(formatOption("of the pictures"))
  .option("--site <url>", "the address of the page, for the manifest's links", "http://localhost:4173/")
  .option("--json", "print how many pictures there are, and how many were rendered now")
  .action(batch);
