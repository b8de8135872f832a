import { SingleBar } from "cli-progress";
import { timeLeftEstimator } from "../jobs/watch.ts";

const STEPS = 1000;

/** Runs a job under a bar on standard error. The bar shows only in a terminal. */
export async function withProgress(
  label: string,
  job: (report: (done: number) => void) => Promise<void>,
): Promise<void> {
  const bar = new SingleBar({
    format: "{label} {bar} {percentage}% · {left}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  const timeLeft = timeLeftEstimator();
  let isShown = false;
  try {
    await job((done) => {
      if (!isShown) bar.start(STEPS, 0, { label, left: "" });
      isShown = true;
      bar.update(done * STEPS, { left: timeLeft(done) });
    });
  } finally {
    bar.stop();
  }
}
