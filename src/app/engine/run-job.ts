import { version } from "../../../package.json";
import type { Device } from "../../compute/device.ts";
import { Checkpoints } from "../../jobs/checkpoints.ts";
import { fileOf } from "../../jobs/fulfil.ts";
import { messageOf, Refusal } from "../../recipe/refusal.ts";
import { checkpointStore, forgetJob, holding, type Job, keepJob } from "../job-store.ts";
import type { JobListener } from "./protocol.ts";
import type { Shelf } from "./shelf.ts";

/** A browser can move a finished part of a file out of memory, so the file is gathered in parts of about this size. */
const PART_BYTES = 2 ** 24;
/** A reload gives no time to save, so a page saves more often than the command line. */
const CHECKPOINT_SECONDS = 5;

async function gathered(pieces: AsyncIterable<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const [parts, waiting] = [[] as Blob[], [] as BlobPart[]];
  let size = 0;
  for await (const piece of pieces) {
    waiting.push(piece);
    if ((size += piece.length) < PART_BYTES) continue;
    parts.push(new Blob(waiting.splice(0)));
    size = 0;
  }
  return new Blob([...parts, ...waiting]);
}

/** A job is kept until it is delivered, cancelled or refused. After any other end it can be taken up again. */
export function runJob(
  job: Job,
  device: Device,
  shelf: Shelf,
  listener: JobListener,
  signal: AbortSignal,
): Promise<void> {
  const warn = (error: unknown) =>
    listener.note(`This export cannot be resumed if the page closes. ${messageOf(error ?? "")}`);
  const forget = () => forgetJob(job.id).catch(() => undefined);
  return holding(job.id, async () => {
    const { recipe, commission } = job;
    try {
      await shelf.restore(job.files);
      const [missing] = shelf.missingFor(recipe);
      if (missing && commission.kind !== "glb" && commission.kind !== "svg")
        throw new Refusal(`Drop ${missing} here first: the scene needs it.`);
      await keepJob({ ...job, files: shelf.filesFor(recipe) }).catch(warn);
      const subject = { ...(await shelf.attachmentsFor(recipe)), recipe };
      // Another Kerf may lay out its films in another way.
      const checkpoints = new Checkpoints(checkpointStore(job.id), warn, CHECKPOINT_SECONDS).within(version);
      const watch = { signal, checkpoints, onProgress: (done: number) => listener.progress(done) };
      const file = await gathered(fileOf(device, subject, commission, (note) => listener.note(note), watch));
      signal.throwIfAborted();
      await listener.deliver(file);
    } catch (error) {
      if (signal.aborted || error instanceof Refusal) await forget();
      if (signal.aborted) return;
      throw error;
    }
    await forget();
  });
}
