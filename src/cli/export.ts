import { Command } from "commander";
import { utf8 } from "../formats/bytes.ts";
import { checkFileSize, recipeText } from "../formats/recipe-file.ts";
import { expand } from "../generate/expand.ts";
import { blaming } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { formatOf, writeWhole } from "./output.ts";
import { loadRecipe, type SourceOptions, withSource } from "./source.ts";

const formats = { ".json": (recipe: Recipe) => utf8(recipeText(expand(recipe))) };

export const exportCommand = withSource(new Command("export"))
  .description("write a .json recipe with every shape spelt out")
  .requiredOption("-o, --output <file>", "the file to write")
  .action(async (source: string | undefined, options: SourceOptions & { output: string }) => {
    const bytes = formatOf(options.output, formats)(loadRecipe(source, options));
    // Kerf must be able to open what it writes.
    blaming(options.output, () => checkFileSize(bytes.length));
    await writeWhole(options.output, [bytes]);
  });
