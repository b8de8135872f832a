import { messageOf } from "../../recipe/refusal.ts";

/** The GPU cannot be relied on any more. The work may still succeed on another device. */
export class GpuFailure extends Error {
  override name = "GpuFailure";

  /** @param isLoss The system took the device away, as it does in sleep, so a new one may well work. */
  constructor(
    message: string,
    readonly isLoss = false,
  ) {
    super(message);
  }
}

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
