#!/usr/bin/env node
import { constants } from "node:os";
import { Command } from "commander";
import { version } from "../../package.json";
import { presets } from "../recipe/presets/index.ts";
import { messageOf } from "../recipe/refusal.ts";
import { exportCommand } from "./export.ts";
import { renderCommand } from "./render.ts";
import { statsCommand } from "./stats.ts";

const presetsCommand = new Command("presets")
  .description("list the presets")
  .action(() => console.log(Object.keys(presets).join("\n")));

const program = new Command("kerf").description("A path tracer for generative art").version(version);
for (const command of [renderCommand, exportCommand, statsCommand, presetsCommand]) program.addCommand(command);

// Exiting, rather than being killed, lets unfinished files be removed.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
// Dawn keeps the process alive for as long as it is loaded.
process.stdout.write("", () => process.exit());
