import { CpuDevice } from "./cpu/cpu-device.ts";
import type { LaneThread } from "./cpu/member.ts";
import type { Device } from "./device.ts";
import { GpuDevice } from "./gpu/gpu-device.ts";

export type BackendChoice = "gpu" | "cpu";

/** What a browser or Node has to offer. */
export interface Platform {
  /** It may give a software adapter even when asked for hardware. */
  requestAdapter(needsHardware: boolean): Promise<GPUAdapter | null>;
  threads: number;
  startThread(): LaneThread;
}

/** Left to choose, takes a hardware adapter, or else the CPU, which is far faster than a software adapter. */
export async function openDevice(platform: Platform, choice?: BackendChoice): Promise<Device> {
  if (choice !== "cpu") {
    try {
      const adapter = await platform.requestAdapter(choice === undefined);
      if (!adapter) throw new Error("WebGPU has no adapter on this machine.");
      if (choice === "gpu" || !adapter.info.isFallbackAdapter) return await GpuDevice.open(adapter);
    } catch (error) {
      if (choice === "gpu") throw error;
    }
  }
  return new CpuDevice(platform.threads, () => platform.startThread());
}
