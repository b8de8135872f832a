#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json";
import { presets } from "../recipe/presets/index.ts";
import { messageOf } from "../recipe/refusal.ts";
import { animateCommand } from "./animate.ts";
import { batchCommand } from "./batch.ts";
import { exportCommand } from "./export.ts";
import { mergeCommand } from "./merge.ts";
import { renderCommand } from "./render.ts";
import { serveCommand } from "./serve.ts";
import { statsCommand } from "./stats.ts";
import { stopOnSignals } from "./supervision.ts";

const presetsCommand = new Command("presets")
  .description("list the presets")
  .action(() => console.log(Object.keys(presets).join("\n")));

const program = new Command("kerf").description("A path tracer for generative art").version(version);
for (const command of [
  renderCommand,
  batchCommand,
  animateCommand,
  mergeCommand,
  exportCommand,
  statsCommand,
  serveCommand,
  presetsCommand,
])
  program.addCommand(command);

stopOnSignals();

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode ??= 1;
}
// Dawn keeps the process alive for as long as it is loaded.
process.stdout.write("", () => process.exit());
