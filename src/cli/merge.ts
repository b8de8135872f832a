import { statSync } from "node:fs";
import { Command } from "commander";
import { Refusal } from "../recipe/refusal.ts";
import { withDevice } from "./device.ts";
import { mergeFolders } from "./merge-folders.ts";
import { type MergeOptions, mergePictures } from "./merge-pictures.ts";
import { withFileOptions } from "./picture-options.ts";

function merge(paths: string[], options: MergeOptions): Promise<void> {
  const areListed = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Refusal(`${path}: There is no such file or folder.`);
    return stats.isDirectory() || path.endsWith(".json");
  });
  if (new Set(areListed).size > 1)
    throw new Refusal("These are pieces of different jobs: some of one picture, and some folders.");
  return areListed[0] ? mergeFolders(paths, options.output) : mergePictures(paths, options);
}

export const mergeCommand = withFileOptions(withDevice(new Command("merge")))
  .description("join the pieces that --shard made")
  .argument("<pieces...>", "the .exr files of a render, or the folders of a batch or a loop")
  .requiredOption(
    "-o, --output <file or folder>",
    "a .png or .exr for a render; a folder for a batch; a folder, .gif, .mp4 or .webm for a loop",
  )
  .option("--sky <file>", "the panorama that the recipe names, if it is not beside the pieces")
  .option("--font <file>", "the font that the recipe names, if it is not beside the pieces")
  .action(merge);
