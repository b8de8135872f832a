import { cpus } from "node:os";
import { Command } from "commander";
import { parseCount, parseSeconds } from "../src/cli/arguments.ts";
import { type BackendChoice, openDevice } from "../src/compute/choose.ts";
import type { Device } from "../src/compute/device.ts";
import { nodePlatform } from "../src/compute/platforms/node.ts";
import { messageOf } from "../src/recipe/refusal.ts";
import { benchBrowser } from "./browser/compare.ts";
import { benchBuild } from "./build.ts";
import { benchCycles } from "./cycles/compare.ts";
import { benchModel } from "./cycles/model.ts";
import { cyclesVersion } from "./cycles/run.ts";
import { writeTruth } from "./cycles/truth.ts";
import { benchDenoiser, benchPresets } from "./denoise.ts";
import { benchFeatures } from "./features.ts";
import { benchIfs } from "./ifs.ts";
import { benchJobs } from "./jobs.ts";
import { type Figure, median, type Settings } from "./measure.ts";
import { benchPage } from "./page.ts";
import { benchQueries } from "./queries.ts";
import { benchTrees } from "./trees.ts";
import { benchWalk } from "./walk.ts";

interface Result {
  on: string;
  figures: Figure[];
}

async function onDevice(backend: BackendChoice, run: (device: Device) => Promise<Figure[]>): Promise<Result> {
  const device = await openDevice(nodePlatform(), backend);
  try {
    return { on: `${device.backend}, ${device.description}`, figures: await run(device) };
  } finally {
    device.destroy();
  }
}

const lacksGpu = async () => (await nodePlatform().requestAdapter(true))?.info.isFallbackAdapter ?? true;

const parts: Record<string, (settings: Settings) => Promise<Result>> = {
  "walk-cpu": (settings) => onDevice("cpu", (device) => benchWalk(device, true, settings)),
  "walk-gpu": (settings) => onDevice("gpu", async (device) => benchWalk(device, await lacksGpu(), settings)),
  browser: async (settings) => benchBrowser(await lacksGpu(), settings),
  async cycles(settings) {
    const version = cyclesVersion();
    const { on, figures } = await onDevice("cpu", (device) => benchCycles(device, settings));
    return { on: `${on}, against ${version}`, figures };
  },
  denoise: () => onDevice("cpu", benchDenoiser),
  presets: () => onDevice("cpu", benchPresets),
  build: async (settings) => ({ on: "one thread, against three-mesh-bvh", figures: await benchBuild(settings) }),
  queries: async (settings) => ({ on: "one thread, against three-mesh-bvh", figures: await benchQueries(settings) }),
  trees: (settings) => onDevice("cpu", (device) => benchTrees(device, settings)),
  ifs: (settings) => onDevice("cpu", (device) => benchIfs(device, settings)),
  jobs: (settings) => onDevice("cpu", (device) => benchJobs(device, settings)),
  features: (settings) => onDevice("cpu", (device) => benchFeatures(device, settings)),
  model: () => onDevice("cpu", benchModel),
  page: async (settings) => ({ on: "Chromium with no WebGPU, 1280 x 800", figures: await benchPage(settings) }),
};

const program = new Command("bench")
  .argument("[parts...]", `any of ${Object.keys(parts).join(", ")} (default: all)`)
  .option("--rounds <n>", "how many times to repeat each measurement", parseCount(100), 3)
  .option("--seconds <s>", "for each timed render", parseSeconds, 2)
  .option("--scenes <names...>", "race the peers only on these")
  .option("--json", "print the figures of every round")
  .option("--truth <scenes...>", "instead, render these reference scenes' ground truth with Cycles")
  .parse();
const settings = program.opts<Settings & { json?: boolean; truth?: string[] }>();
if (settings.truth) {
  settings.truth.forEach(writeTruth);
  process.exit();
}
const unknown = program.args.find((name) => !Object.hasOwn(parts, name));
if (unknown) program.error(`There is no part "${unknown}". There are: ${Object.keys(parts).join(", ")}.`);

const say = settings.json ? console.error : console.log;
const digits = (value: number) => String(Number(value.toPrecision(3)));
const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`;
const results: Record<string, Result> = {};
say(machine);
for (const name of program.args.length ? program.args : Object.keys(parts)) {
  try {
    const { on, figures } = (results[name] = await parts[name]!(settings));
    say(`\n${name} (${on}): median, and range`);
    for (const { name: what, unit, values } of figures) {
      say(
        `  ${what.padEnd(56)} ${digits(median(values)).padStart(8)} ${unit} (${digits(Math.min(...values))} to ${digits(Math.max(...values))})`,
      );
    }
  } catch (error) {
    console.error(`\n${name} did not run: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
if (settings.json) console.log(JSON.stringify({ machine, results }));
process.stdout.write("", () => process.exit());
