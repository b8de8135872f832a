import { Command } from "commander";
import { drawingFile, listedRecipe, modelFile } from "../jobs/exports.ts";
import { millimetresOf, type PrintSize } from "../jobs/print-size.ts";
import { blaming } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { type DeviceOptions, onDevice, withDevice } from "./device.ts";
import { formatOf, writeWhole } from "./output.ts";
import { sizeOption } from "./picture-options.ts";
import { loadRecipe, type SourceOptions, withSource } from "./source.ts";
import { supervised } from "./supervision.ts";

interface ExportOptions extends SourceOptions, DeviceOptions {
  output: string;
  size: PrintSize;
}

const note = (line: string) => console.error(line);

const formats: Record<string, (recipe: Recipe, options: ExportOptions) => Promise<void>> = {
  ".json": (recipe, { output }) => writeWhole(output, [blaming(output, () => listedRecipe(recipe))]),
  ".glb": async (recipe, { output, size }) => writeWhole(output, [await modelFile(recipe, size, note)]),
  ".svg": (recipe, options) =>
    onDevice(options, (device) =>
      supervised("Drawing", undefined, (watch) =>
        writeWhole(options.output, drawingFile(device, recipe, millimetresOf(options.size), note, watch)),
      ),
    ),
};

export const exportCommand = withDevice(withSource(new Command("export")))
  .description("write a .glb model, .svg line art, or a .json recipe with every shape spelt out")
  .requiredOption("-o, --output <file>", "the file to write")
  .addOption(sizeOption("of line art, as in 300x200mm or A4; for a model, the shape of its camera", "240x180mm"))
  .action((source: string | undefined, options: ExportOptions) =>
    formatOf(options.output, formats)(loadRecipe(source, options), options),
  );
