import type { Device, Rows, Size } from "../compute/device.ts";
import type { Bytes } from "../formats/bytes.ts";
import { MAX_SAMPLES } from "../recipe/limits.ts";
import { clamp } from "../recipe/numbers.ts";
import { Film, scaledTo } from "../render/film.ts";
import { countsOf } from "../render/film-data.ts";
import { type Bits, Finisher, type Pixels } from "../render/finish/finisher.ts";
import type { Shot } from "../render/shot.ts";
import { Tracer } from "../render/tracer.ts";
import { expose } from "./exposure.ts";
import { type Strip, stripsOf } from "./strips.ts";
import type { Watch } from "./watch.ts";

/** A larger picture than the first is made in strips of the second, two at a time: one traced while the last is finished. */
const [WHOLE_PIXELS, STRIP_PIXELS] = [2_500_000, 1_100_000];
/** What the far-reaching effects of a picture in strips are worked out from. */
const OVERVIEW_PIXELS = 750_000;
const OVERVIEW_SAMPLES = 64;

export interface StillOptions extends Watch {
  size: Size;
  /** Trace for about this long, and not to the recipe's count. Such a render keeps no checkpoints. */
  seconds?: number;
  /** Only the samples from `first` up to `end`. */
  share?: { first: number; end: number };
  /** Gives some rows of the film, in the place of tracing them. */
  source?: (rows: Rows) => Promise<ArrayBufferView>;
  /** Whether to count rays and box tests. */
  isCounted?: boolean;
  stripPixels?: number;
}

/** Turns each strip's film into bytes. What it carries from one strip to the next is kept with each checkpoint. */
interface Developer {
  prepare?(): Promise<void>;
  develop(film: Film, wanted: Rows): Promise<Bytes>;
  carried?: { get(): unknown; set(state: unknown): void };
}

/** One picture in the making. Read either its raw or its finished strips. */
export class Still {
  readonly statistics = { samples: 0, renderSeconds: 0, rays: 0, boxTests: 0 };
  #samples: number;
  #stopping = new AbortController();
  #watch: Watch;

  constructor(
    private readonly device: Device,
    private readonly shot: Shot,
    private readonly options: StillOptions,
  ) {
    const { share, signal, seconds, source, checkpoints } = options;
    this.#samples = share?.end ?? (seconds ? MAX_SAMPLES : shot.recipe.render.samples);
    this.#watch = {
      signal: AbortSignal.any([this.#stopping.signal, ...(signal ? [signal] : [])]),
      checkpoints: (seconds ?? source) ? undefined : checkpoints,
    };
  }

  /** @param convert Is given each strip's pixels, as `transport/pixel.wgsl` lays them out. */
  raw(convert: (pixels: ArrayBuffer) => Bytes): AsyncGenerator<Bytes> {
    return this.#make(this.#layOut(0, 1), { develop: async (film) => convert(await film.pixels.read()) });
  }

  async *finished(bits: Bits = 8): AsyncGenerator<Pixels> {
    const finisher = new Finisher(this.device, this.shot, this.options.size, { bits });
    try {
      const strips = this.#layOut(finisher.reach, finisher.blockSide);
      yield* this.#make(strips, {
        prepare: async () => (finisher.needsOverview && strips.length > 1 ? this.#survey(finisher) : undefined),
        develop: (film, wanted) => finisher.finish(film, wanted),
        carried: finisher.carried,
      });
    } finally {
      finisher.destroy();
    }
  }

  #layOut(reach: number, block: number): Strip[] {
    const { size, stripPixels } = this.options;
    const limits = {
      whole: stripPixels ?? WHOLE_PIXELS,
      strip: stripPixels ?? STRIP_PIXELS,
      film: Film.maxPixels(this.device),
    };
    return stripsOf(size, { reach, block, hasNoiseTarget: this.shot.recipe.render.noise > 0 }, limits);
  }

  /** Traces the whole picture small. */
  async #sketch(
    pixels: number,
    samples: number,
    seconds: number,
    use: (film: Film, pace: number, spent: number) => unknown,
  ) {
    const [film, tracer] = [new Film(this.device, scaledTo(this.options.size, pixels)), new Tracer(this.device)];
    try {
      const spent = await expose(tracer, this.shot, film, { samples, seconds }, { signal: this.#watch.signal });
      await use(film, tracer.pace, spent);
    } finally {
      film.destroy();
      tracer.destroy();
    }
  }

  #survey(finisher: Finisher): Promise<void> {
    const [samples, { seconds = Infinity }] = [Math.min(this.#samples, OVERVIEW_SAMPLES), this.options];
    return this.#sketch(OVERVIEW_PIXELS, samples, seconds / 10, (film) => finisher.survey(film));
  }

  /** The middle of a picture is its dearest part. Against the clock, a sketch of the whole sets one count for all strips. */
  #fitSamplesTo(seconds: number): Promise<void> {
    const { width, height } = this.options.size;
    return this.#sketch(OVERVIEW_PIXELS / 10, this.#samples, Math.min(seconds / 10, 1), (_, pace, spent) => {
      this.#samples = clamp(Math.round(((seconds - spent) * pace) / (width * height)), 1, this.#samples);
    });
  }

  async *#make(strips: Strip[], developer: Developer): AsyncGenerator<Bytes> {
    const { checkpoints } = this.#watch;
    const { seconds } = this.options;
    // A checkpoint is of use only to the same strips.
    const nameOf = ({ wanted }: Strip) => `rows-${wanted.first}-${wanted.end}`;
    let index = 0;
    for (let saved; index + 1 < strips.length && (saved = await checkpoints?.load(nameOf(strips[index]!))); index++) {
      developer.carried?.set(saved.note);
      yield saved.bytes;
    }
    await developer.prepare?.();
    if (strips.length > 1 && seconds) await this.#fitSamplesTo(seconds);

    const tracer = new Tracer(this.device);
    let next: Promise<Film> | undefined = this.#filmOf(strips, index, tracer);
    try {
      for (; next; index++) {
        const [film, strip]: [Film, Strip] = [await next, strips[index]!];
        next = index + 1 < strips.length ? this.#filmOf(strips, index + 1, tracer, film) : undefined;
        // It is awaited on the next turn, or below.
        next?.catch(() => undefined);
        const bytes = await this.#count(film, strip.wanted)
          .then(() => developer.develop(film, strip.wanted))
          .finally(() => film.destroy());
        if (next) await checkpoints?.save(nameOf(strip), developer.carried?.get() ?? null, bytes);
        yield bytes;
      }
    } finally {
      this.#stopping.abort();
      (await next?.catch(() => undefined))?.destroy();
      tracer.destroy();
    }
  }

  /** @param above The strip before, whose apron has some of this one's rows already. */
  async #filmOf(strips: Strip[], index: number, tracer: Tracer, above?: Film): Promise<Film> {
    const { size, seconds, share, source, onProgress } = this.options;
    const { traced } = strips[index]!;
    const report = (done: number) => onProgress?.((index + done) / strips.length);
    const shared =
      !source && above && above.rows.end > traced.first && above.read({ first: traced.first, end: above.rows.end });
    const film = new Film(this.device, size, traced);
    try {
      if (source) {
        film.pixels.write(await source(traced));
        film.samples = this.#samples;
        report(1);
        this.#watch.signal!.throwIfAborted();
        return film;
      }
      if (share) film.skip(share.first);
      if (shared) film.pixels.write(new Uint8Array(await shared));
      const goal = { samples: this.#samples, seconds: strips.length > 1 ? undefined : seconds };
      const spent = await expose(tracer, this.shot, film, goal, { ...this.#watch, onProgress: report });
      this.statistics.renderSeconds += spent;
      return film;
    } catch (error) {
      film.destroy();
      throw error;
    }
  }

  async #count(film: Film, wanted: Rows): Promise<void> {
    const { statistics, options } = this;
    statistics.samples = Math.max(statistics.samples, film.samples - (options.share?.first ?? 0));
    if (!options.isCounted) return;
    const { rays, boxTests } = countsOf(await film.read(wanted));
    statistics.rays += rays;
    statistics.boxTests += boxTests;
  }
}
