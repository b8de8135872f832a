import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Platform } from "../choose.ts";
import type { Lane } from "../cpu/lane.ts";
import { adapterOf } from "../gpu/adapter.ts";

/** Dawn shuts down once its instance is collected, and keeps the process alive until then. So each lasts as its adapter does. */
const instances = new WeakMap<GPUAdapter, GPU>();

/** The build puts this file beside the bundle. */
const LANE_SCRIPT = "node-lane.js";

/** Dawn is slow to load and prints warnings when it finds no driver, so it is not asked where there plainly is no GPU. */
const lacksGpu = () =>
  process.platform === "linux" && !["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].some((path) => existsSync(path));

export function nodePlatform(threads = availableParallelism()): Platform {
  return {
    threads,
    async requestAdapter(needsHardware) {
      if (needsHardware && lacksGpu()) return null;
      const dawn = await import("webgpu").catch((cause: unknown) => {
        throw new Error('The gpu back end needs the optional package "webgpu", which did not load.', { cause });
      });
      Object.assign(globalThis, dawn.globals);
      const gpu = dawn.create([]);
      const adapter = await adapterOf(gpu);
      if (adapter) instances.set(adapter, gpu);
      return adapter;
    },
    startThread() {
      const worker = new Worker(new URL(LANE_SCRIPT, import.meta.url));
      return {
        lane: wrap<Lane>(nodeEndpoint(worker)),
        failure: new Promise((_, reject) =>
          worker.on("error", reject).on("exit", () => reject(new Error("A worker ended."))),
        ),
        stop: () => void worker.terminate(),
      };
    },
  };
}
