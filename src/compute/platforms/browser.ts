import { wrap } from "comlink";
import type { Platform } from "../choose.ts";
import type { Lane } from "../cpu/lane.ts";
import { adapterOf } from "../gpu/adapter.ts";

/** @param startWorker Starts one that runs `browser-lane.ts`. */
export const browserPlatform = (startWorker: () => Worker, threads = navigator.hardwareConcurrency || 2): Platform => ({
  threads,
  requestAdapter: async () => ((navigator.gpu as GPU | undefined) ? adapterOf(navigator.gpu) : null),
  startThread() {
    const worker = startWorker();
    return {
      lane: wrap<Lane>(worker),
      failure: new Promise((_, reject) => {
        worker.onerror = (event) => {
          // It would otherwise count as an error of the thread that started this one.
          event.preventDefault();
          reject(new Error(event.message || "A worker did not start."));
        };
      }),
      stop: () => worker.terminate(),
    };
  },
});
