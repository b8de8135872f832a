import type { Checkpoints } from "./checkpoints.ts";

/** How a long job is followed, stopped, and taken up again. */
export interface Watch {
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
  checkpoints?: Checkpoints;
}

const inWords = (seconds: number) =>
  seconds < 90
    ? `${Math.ceil(seconds)} s`
    : seconds < 5400
      ? `${Math.round(seconds / 60)} min`
      : `${(seconds / 3600).toFixed(1)} h`;

/** Says how long a job has left. It goes by the work since it was first told, so a job may start part done. */
export function timeLeftEstimator(): (done: number) => string {
  let first: { done: number; at: number } | undefined;
  return (done) => {
    const now = performance.now() / 1000;
    first ??= { done, at: now };
    if (now - first.at < 1 || done <= first.done) return "starting";
    return `about ${inWords(((now - first.at) * (1 - done)) / (done - first.done))} left`;
  };
}
