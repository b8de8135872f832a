import { TILE_SIDE } from "../../shaders/transport/tiles.wgsl";
import type { Device, Rows, Size } from "../compute/device.ts";
import { Refusal } from "../recipe/refusal.ts";
import { Film, type FilmContents, scaledTo } from "../render/film.ts";
import { Finisher, type Pixels } from "../render/finish/finisher.ts";
import type { Shot } from "../render/shot.ts";
import { Tracer } from "../render/tracer.ts";

/** A picture is traced in strips of at most this many pixels, so memory does not grow with its size. */
const STRIP_PIXELS = 2_500_000;
/** What the far-reaching effects of a picture in strips are worked out from. */
const OVERVIEW_PIXELS = 750_000;
const OVERVIEW_SAMPLES = 64;
const SLICE_SECONDS = 0.25;

export interface StillOptions {
  size: Size;
  /** Stop after about this long, or at the recipe's sample count if that comes first. */
  seconds?: number;
  stripPixels?: number;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

/** One picture in the making. Read either its raw or its finished strips. */
export class Still {
  readonly statistics = { samples: 0, renderSeconds: 0, rays: 0, boxTests: 0 };
  #mostSamples: number;
  #stripPixels: number;

  constructor(
    private readonly device: Device,
    private readonly shot: Shot,
    private readonly options: StillOptions,
  ) {
    this.#mostSamples = shot.recipe.render.samples;
    this.#stripPixels = Math.min(options.stripPixels ?? STRIP_PIXELS, Film.maxPixels(device));
  }

  async *raw(): AsyncGenerator<FilmContents> {
    for await (const { contents } of this.#strips(0, 1)) yield contents;
  }

  async *finished(): AsyncGenerator<Pixels> {
    const { size } = this.options;
    const finisher = new Finisher(this.device, this.shot, size);
    try {
      if (finisher.needsOverview && size.width * size.height > this.#stripPixels) await this.#survey(finisher);
      for await (const { film, wanted } of this.#strips(finisher.reach, finisher.blockSide))
        yield await finisher.finish(film, wanted);
    } finally {
      finisher.destroy();
    }
  }

  async #survey(finisher: Finisher): Promise<void> {
    const { size, seconds = Infinity } = this.options;
    const [film, tracer] = [new Film(this.device, scaledTo(size, OVERVIEW_PIXELS)), new Tracer(this.device)];
    try {
      await expose(tracer, this.shot, film, Math.min(this.#mostSamples, OVERVIEW_SAMPLES), seconds / 10);
      await finisher.survey(film);
    } finally {
      film.destroy();
      tracer.destroy();
    }
  }

  /** Each strip's film starts on a multiple of `block`, and overlaps its neighbours by at least `reach`. */
  #layOut(reach: number, block: number): { wanted: Rows; traced: Rows }[] {
    const { width, height } = this.options.size;
    const whole = { first: 0, end: height };
    if (width * height <= this.#stripPixels) return [{ wanted: whole, traced: whole }];
    // The tiles of a noise target must lie where they would in the whole picture.
    let unit = block;
    while (this.shot.recipe.render.noise > 0 && unit % TILE_SIDE !== 0) unit += block;
    const apron = Math.ceil(reach / unit) * unit;
    const rows = Math.max(Math.floor((this.#stripPixels / width - 2 * apron) / unit), 1) * unit;
    if (width * Math.min(rows + 2 * apron, height) > Film.maxPixels(this.device)) {
      throw new Refusal(
        "A picture this wide is past this device's limit with dots this large. Lower finish.dither.pixelSize, or the size.",
      );
    }
    return Array.from({ length: Math.ceil(height / rows) }, (_, index) => ({
      wanted: { first: index * rows, end: Math.min((index + 1) * rows, height) },
      traced: { first: Math.max(index * rows - apron, 0), end: Math.min((index + 1) * rows + apron, height) },
    }));
  }

  async *#strips(reach: number, block: number) {
    const { device, statistics } = this;
    const { size, seconds = Infinity, onProgress } = this.options;
    const strips = this.#layOut(reach, block);
    const tracer = new Tracer(device);
    try {
      // The middle of a picture is its dearest part. Against the clock, a sketch of the whole sets one count for all strips.
      if (strips.length > 1 && seconds < Infinity)
        await this.#fitSamplesTo(
          seconds,
          tracer,
          strips.reduce((sum, { traced }) => sum + traced.end - traced.first, 0),
        );
      for (const [index, { wanted, traced }] of strips.entries()) {
        const film = new Film(device, size, traced);
        try {
          const report = (done: number) => {
            this.options.signal?.throwIfAborted();
            onProgress?.((index + done) / strips.length);
          };
          statistics.renderSeconds += await expose(
            tracer,
            this.shot,
            film,
            this.#mostSamples,
            strips.length > 1 ? Infinity : seconds,
            report,
          );
          const contents = await film.read();
          statistics.samples = Math.max(statistics.samples, film.samples);
          statistics.rays += contents.rays;
          statistics.boxTests += contents.boxTests;
          yield { film, wanted, contents };
        } finally {
          film.destroy();
        }
      }
    } finally {
      tracer.destroy();
    }
  }

  async #fitSamplesTo(seconds: number, tracer: Tracer, rows: number): Promise<void> {
    const { size } = this.options;
    const sketch = new Film(this.device, scaledTo(size, OVERVIEW_PIXELS / 10));
    const spent = await expose(tracer, this.shot, sketch, this.#mostSamples, Math.min(seconds / 10, 1));
    sketch.destroy();
    this.#mostSamples = Math.min(
      Math.max(Math.round(((seconds - spent) * tracer.pace) / (size.width * rows)), 1),
      this.#mostSamples,
    );
  }
}

/** Traces a film to a sample count, or for about so long if that is less, and gives the seconds that it took. */
async function expose(
  tracer: Tracer,
  shot: Shot,
  film: Film,
  samples: number,
  seconds: number,
  report?: (done: number) => void,
): Promise<number> {
  const started = performance.now();
  let elapsed = 0;
  while (!film.isDone(samples)) {
    const affordable = Math.round(
      ((seconds - elapsed) * tracer.pace) / (film.pixels.width * film.pixels.height * film.activeShare),
    );
    if (affordable < 1 && film.samples > 0 && !film.round) break;
    await tracer.advance(shot, film, Math.min(samples, film.samples + Math.max(affordable, 1)), SLICE_SECONDS);
    elapsed = (performance.now() - started) / 1000;
    report?.(Math.min(Math.max(film.work / (film.work + film.workLeft(samples)), elapsed / seconds), 1));
  }
  return elapsed;
}
