import { afterAll } from "vitest";
import { openDevice } from "../src/compute/choose.ts";
import { Lane } from "../src/compute/cpu/lane.ts";
import { nodePlatform } from "../src/compute/platforms/node.ts";

/** `npm run test:full` runs the long checks at full size. */
export const isFull = import.meta.env.MODE === "full";

export const BACKENDS = ["cpu", "gpu"];

/** Node cannot start a thread from TypeScript, so these lanes share the test's. The end-to-end tests use real ones. */
const platform = { ...nodePlatform(), threads: 2, startThread: () => ({ lane: new Lane(), stop() {} }) };

const devices = new Map();

export function deviceFor(backend) {
  if (!devices.has(backend)) devices.set(backend, openDevice(platform, backend));
  return devices.get(backend);
}

afterAll(async () => {
  for (const device of devices.values()) (await device).destroy();
  devices.clear();
});
