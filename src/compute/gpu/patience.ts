import { messageOf } from "../../recipe/refusal.ts";
import { GpuFailure } from "../device.ts";

const TICK_MILLISECONDS = 4;
/** A longer gap between ticks is this thread's own delay, or the machine's sleep, and is not held against the GPU. */
const LONGEST_TICK_MILLISECONDS = 1000;

/** Awaits something that a hung driver would never settle. */
export function withPatience<Result>(seconds: number, work: Promise<Result>, tick?: () => void): Promise<Result> {
  let [waited, last] = [0, performance.now()];
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      const now = performance.now();
      waited += Math.min(now - last, LONGEST_TICK_MILLISECONDS);
      last = now;
      if (waited < 1000 * seconds) return tick?.();
      clearInterval(timer);
      reject(new GpuFailure(`The GPU did not answer in ${seconds} seconds.`));
    }, TICK_MILLISECONDS);
    work
      .finally(() => clearInterval(timer))
      .then(resolve, (error: unknown) => reject(error instanceof GpuFailure ? error : failureOf(error)));
  });
}

export const failureOf = (error: unknown) => new GpuFailure(`WebGPU failed: ${messageOf(error)}`);
