import { type Command, Option } from "commander";
import { type BackendChoice, openDevice } from "../compute/choose.ts";
import { type Device, GpuFailure } from "../compute/device.ts";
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

/** If a GPU that was not asked for by name fails, the work is done again on the CPU, from its checkpoints. */
export async function onDevice<Result>(
  { backend, threads }: DeviceOptions,
  work: (device: Device) => Promise<Result>,
): Promise<Result> {
  const device = await openDevice(nodePlatform(threads), backend);
  try {
    return await work(device);
  } catch (error) {
    if (backend || !(error instanceof GpuFailure)) throw error;
    console.error(`${error.message} Kerf is using the CPU.`);
  } finally {
    device.destroy();
  }
  return onDevice({ backend: "cpu", threads }, work);
}
