/** Traces one film to its end, with checkpoints on the way. */
import type { Film } from "../render/film.ts";
import type { Shot } from "../render/shot.ts";
import type { Tracer } from "../render/tracer.ts";
import type { Watch } from "./watch.ts";

const SLICE_SECONDS = 0.25;
/** Less work than this is not worth keeping when a job is stopped. */
const LEAST_KEPT_SECONDS = 0.5;
const FILM_CHECKPOINT = "film";

export interface Goal {
  samples: number;
  /** It stops after about this long, if that comes first. */
  seconds?: number;
}

type Note = Pick<Film, "rows" | "samples" | "work" | "outlook">;

/** Gives the seconds that it took. */
export async function expose(tracer: Tracer, shot: Shot, film: Film, goal: Goal, watch: Watch = {}): Promise<number> {
  const { samples, seconds = Infinity } = goal;
  const { checkpoints, signal, onProgress } = watch;
  const saved = await checkpoints?.load<Note>(FILM_CHECKPOINT);
  if (saved?.note.rows.first === film.rows.first && saved.note.rows.end === film.rows.end) {
    // Each pixel has its own count, so a round that was under way is simply taken up again.
    film.pixels.write(saved.bytes);
    Object.assign(film, saved.note);
  }
  const save = async () => {
    const note: Note = { rows: film.rows, samples: film.samples, work: film.work, outlook: film.outlook };
    await checkpoints?.save(FILM_CHECKPOINT, note, new Uint8Array(await film.pixels.read()));
  };

  const started = performance.now();
  let elapsed = 0;
  while (!film.isDone(samples)) {
    if (checkpoints?.isDue || (checkpoints && signal?.aborted && elapsed > LEAST_KEPT_SECONDS)) await save();
    signal?.throwIfAborted();
    const activePixels = film.pixels.width * film.pixels.height * film.activeShare;
    const affordable = Math.round(((seconds - elapsed) * tracer.pace) / activePixels);
    if (affordable < 1 && film.samples > 0 && !film.round) break;
    await tracer.advance(shot, film, Math.min(samples, film.samples + Math.max(affordable, 1)), SLICE_SECONDS);
    elapsed = (performance.now() - started) / 1000;
    onProgress?.(Math.min(Math.max(film.work / (film.work + film.workLeft(samples)), elapsed / seconds), 1));
  }
  return elapsed;
}
