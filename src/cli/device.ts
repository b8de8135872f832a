import { type Command, Option } from "commander";
import { type BackendChoice, openDevice } from "../compute/choose.ts";
import type { Device } from "../compute/device.ts";
import { nodePlatform } from "../compute/platforms/node.ts";
import { MAX_THREADS } from "../recipe/limits.ts";
import { parseCount } from "./arguments.ts";

export interface DeviceOptions {
  backend?: BackendChoice;
  threads?: number;
}

export const withDevice = (command: Command) =>
  command
    .addOption(new Option("--backend <name>", "(default: a hardware GPU if there is one)").choices(["cpu", "gpu"]))
    .option("--threads <n>", "for the cpu back end (default: all cores)", parseCount(MAX_THREADS));

export async function onDevice<Result>(
  { backend, threads }: DeviceOptions,
  work: (device: Device) => Promise<Result>,
): Promise<Result> {
  const device = await openDevice(nodePlatform(threads), backend);
  try {
    return await work(device);
  } finally {
    device.destroy();
  }
}
