/** Progress, Ctrl-C and checkpoints for a long job. */
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { constants, homedir } from "node:os";
import { join } from "node:path";
import { Checkpoints, type Store } from "../jobs/checkpoints.ts";
import type { Watch } from "../jobs/watch.ts";
import { messageOf } from "../recipe/refusal.ts";
import { writeWhole } from "./output.ts";
import { withProgress } from "./progress.ts";

/** Checkpoints that no one came back for are removed after this long. */
const KEPT_DAYS = 30;

const home = () => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kerf");

let running: AbortController | undefined;

/** The first signal lets a job save its work. Exiting, rather than being killed, lets unfinished files be removed. */
export function stopOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      if (!running || running.signal.aborted) process.exit();
      running.abort(new Error("Stopped. The same command goes on from what was done."));
    });
  }
}

const storeIn = (folder: string): Store => ({
  get: (name) => readFile(join(folder, name)),
  async remove(prefix) {
    for (const name of await readdir(folder)) if (name.startsWith(prefix)) await rm(join(folder, name));
  },
  async put(name, parts) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeWhole(join(folder, name), parts);
  },
});

async function removeStale(): Promise<void> {
  for (const name of (await readdir(home())).filter((each) => /^[\da-f]{16}$/.test(each))) {
    const folder = join(home(), name);
    if (Date.now() - (await stat(folder)).mtimeMs > KEPT_DAYS * 86_400_000) await rm(folder, { recursive: true });
  }
}

/** @param fingerprint Names the job's checkpoints, which are removed once it is done. With none, it keeps none. */
export async function supervised(
  label: string,
  fingerprint: string | undefined,
  job: (watch: Watch) => Promise<void>,
): Promise<void> {
  const folder = fingerprint && join(home(), fingerprint);
  const warn = (error: unknown) => console.error(`This job cannot be resumed if it stops. ${messageOf(error)}`);
  const checkpoints = folder ? new Checkpoints(storeIn(folder), warn) : undefined;
  running = folder ? new AbortController() : undefined;
  await withProgress(label, (onProgress) => job({ onProgress, checkpoints, signal: running?.signal })).finally(
    () => (running = undefined),
  );
  // The work is done, so a cache that cannot be tidied is no failure.
  if (folder)
    await rm(folder, { recursive: true, force: true })
      .then(removeStale)
      .catch(() => undefined);
}
