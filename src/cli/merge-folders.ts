/** Joins the pieces of an edition or a loop. */
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ManifestEntry } from "../formats/manifest.ts";
import { decodeText } from "../formats/text.ts";
import { inOrder } from "../jobs/shards.ts";
import { parseJson } from "../recipe/json.ts";
import { Refusal } from "../recipe/refusal.ts";
import { writeEditionFiles } from "./batch.ts";
import { folderPieceSchema, PIECE_NAME, prepareFolder } from "./folder.ts";
import { movieFormatOf, writeMovie } from "./movie.ts";
import { writeWhole } from "./output.ts";
import { readInput } from "./source.ts";

function piecesIn(path: string) {
  const names = statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => PIECE_NAME.test(name))
        .map((name) => join(path, name))
    : [path];
  if (names.length === 0) throw new Refusal(`${path}: No shard has finished in this folder, so its piece is missing.`);
  return names.map((name) =>
    readInput(name, (bytes) => {
      const { data } = folderPieceSchema.safeParse(parseJson(decodeText(bytes)));
      if (!data) throw new Refusal("This is not a piece that --shard made.");
      return { ...data, name };
    }),
  );
}

async function movieOf(paths: string[], fps: number, output: string): Promise<void> {
  const { decodeOpaque } = await import("../formats/png-pixels.ts");
  const { size } = readInput(paths[0]!, decodeOpaque);
  async function* frames() {
    for (const path of paths) yield await Promise.resolve(readInput(path, decodeOpaque).rgba);
  }
  await writeMovie(output, size, fps, frames());
}

export async function mergeFolders(paths: string[], output: string): Promise<void> {
  const pieces = inOrder(paths.flatMap(piecesIn));
  const { fps } = pieces[0]!;
  const pictures = pieces
    .flatMap(({ name, pictures: own }) =>
      own.map(({ place, ...entry }) => ({ place, entry, path: join(dirname(name), entry.file) })),
    )
    .sort((a, b) => a.place - b.place);
  const lost = pictures.find(({ path }) => !existsSync(path));
  if (lost) throw new Refusal(`${lost.path} is missing. Run its shard again.`);

  if (movieFormatOf(output)) {
    if (!fps) throw new Refusal(`${output}: These are pieces of an edition, which goes in a folder.`);
    return movieOf(
      pictures.map(({ path }) => path),
      fps,
      output,
    );
  }
  await prepareFolder(
    output,
    pictures.map(({ entry }) => entry.file),
  );
  for (const { path, entry } of pictures)
    if (resolve(path) !== resolve(output, entry.file))
      await writeWhole(join(output, entry.file), createReadStream(path));
  if (!fps)
    await writeEditionFiles(
      output,
      pictures.map(({ entry }) => entry as unknown as ManifestEntry),
    );
}
