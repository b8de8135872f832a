/** Runs one export at a time, under a bar that stays whatever else the page is doing. */
import { proxy } from "comlink";
import { timeLeftEstimator } from "../../jobs/watch.ts";
import { parseRecipe } from "../../recipe/parse.ts";
import { button, byId, download, element } from "../dom.ts";
import { engine } from "../engine/client.ts";
import type { JobListener } from "../engine/protocol.ts";
import { forgetJob, holding, type Job, keptJob, keptJobIds } from "../job-store.ts";
import { attempt, notify } from "../notice.ts";

let isRunning = false;

function showBar(text: HTMLElement, ...rest: HTMLElement[]): () => void {
  const bar = element("div", { className: "notice" }, text, ...rest);
  byId("jobs").append(bar);
  return () => bar.remove();
}

export async function runExport(job: Job): Promise<void> {
  const remote = await engine;
  if (isRunning) throw new Error("One export is under way. Wait for it, or cancel it.");
  isRunning = true;
  const [text, meter] = [element("p", {}, job.name), element("progress", { max: 1, ariaLabel: job.name })];
  const hide = showBar(
    text,
    meter,
    button("Cancel", "Stop this export", () => void remote.cancelJob()),
  );
  const timeLeft = timeLeftEstimator();
  const listener: JobListener = {
    note: (line) => void notify(line),
    deliver: (file) => Promise.resolve(download(file, job.name)),
    progress(done) {
      meter.value = done;
      text.textContent = `${job.name} · ${Math.floor(100 * done)}% · ${timeLeft(done)}`;
    },
  };
  try {
    await remote.runJob(job, proxy(listener));
  } finally {
    isRunning = false;
    hide();
  }
}

/** A job that another tab is running is offered only if that tab closes before it is done. */
async function offer(id: string): Promise<void> {
  const job = await holding(id, () => keptJob(id));
  if (!job) return;
  const resume = () =>
    attempt(async () => {
      if (!isRunning) hide();
      // An earlier Kerf may have kept it.
      await runExport({ ...job, recipe: parseRecipe(job.recipe) });
    });
  const hide = showBar(
    element("p", {}, `${job.name} was not finished.`),
    Object.assign(button("Continue", "Go on from its last checkpoint", resume), { className: "primary" }),
    button("Discard", "Forget it", () => attempt(() => holding(id, () => forgetJob(id)).then(hide))),
  );
}

/** With storage blocked, there are none. */
export const offerUnfinished = () =>
  void keptJobIds().then(
    (ids) => ids.forEach((id) => attempt(() => offer(id))),
    () => undefined,
  );
