import { Command } from "commander";
import { FOR_TRACING, generate } from "../generate/generate.ts";
import type { Row } from "../lab/compare.ts";
import { COLUMNS } from "../lab/table.ts";
import { VARIANTS } from "../lab/variants.ts";
import { type DeviceOptions, onDevice, withDevice } from "./device.ts";
import { withProgress } from "./progress.ts";
import { loadRecipe, type SourceOptions, withSource } from "./source.ts";

function tableOf(rows: Row[]): string {
  const cells = [
    ["", ...COLUMNS.map(({ label }) => label)],
    ...rows.map((row) => [row.name, ...("refusal" in row ? [] : COLUMNS.map(({ key, format }) => format(row[key])))]),
  ];
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((line) => line[column]?.length ?? 0)));
  return cells
    .map((line, index) => {
      const row = rows[index - 1];
      const padded = line.map((cell, column) => cell[column ? "padStart" : "padEnd"](widths[column]!));
      return [...padded, ...(row && "refusal" in row ? [row.refusal] : [])].join("  ");
    })
    .join("\n");
}

const jsonOf = (rows: Row[]) =>
  JSON.stringify(rows.flatMap((row) => ("refusal" in row ? [] : { ...row, sahCost: undefined })));

export const statsCommand = withDevice(withSource(new Command("stats")))
  .description("compare trees and walks on a scene")
  .option("--json", "print the figures as JSON")
  .action(async (source: string | undefined, options: SourceOptions & DeviceOptions & { json?: boolean }) => {
    const recipe = loadRecipe(source, options);
    const workshop = generate(recipe, FOR_TRACING);
    const { Comparison } = await import("../lab/compare.ts");
    const rows: Row[] = [];
    await onDevice(options, (device) =>
      withProgress(`Measuring on ${device.description}`, async (report) => {
        const comparison = new Comparison(device, workshop, recipe);
        // The CPU starts again if a GPU fails part way.
        rows.length = 0;
        for (const variant of VARIANTS) report(rows.push(await comparison.measure(variant)) / VARIANTS.length);
      }),
    );
    console.log(options.json ? jsonOf(rows) : tableOf(rows));
  });
