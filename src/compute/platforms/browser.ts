import { wrap } from "comlink";
import type { Platform } from "../choose.ts";
import type { Lane } from "../cpu/lane.ts";

export const browserPlatform: Platform = {
  threads: navigator.hardwareConcurrency || 2,
  requestAdapter: async () =>
    (navigator.gpu as GPU | undefined)?.requestAdapter({ powerPreference: "high-performance" }),
  startThread() {
    const worker = new Worker(new URL("./browser-lane.ts", import.meta.url), { type: "module" });
    return {
      lane: wrap<Lane>(worker),
      failure: new Promise(
        (_, reject) => (worker.onerror = ({ message }) => reject(new Error(message || "A worker did not start."))),
      ),
      stop: () => worker.terminate(),
    };
  },
};
