import type { Device, Size } from "../compute/device.ts";
import { Film } from "../render/film.ts";
import { finishFilm } from "../render/finish.ts";
import { type Shot, Tracer } from "../render/tracer.ts";

/** A picture is traced in strips of at most this many pixels, so memory does not grow with its size. */
const STRIP_PIXELS = 1 << 21;
const SLICE_SECONDS = 0.25;

export interface StillOptions {
  size: Size;
  /** Stop after about this long, or at the recipe's sample count if that comes first. */
  seconds?: number;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

/** One picture in the making. Read either its raw or its finished strips. */
export class Still {
  readonly statistics = { samples: 0, renderSeconds: 0, rays: 0, boxTests: 0 };

  constructor(
    private readonly device: Device,
    private readonly shot: Shot,
    private readonly options: StillOptions,
  ) {}

  /** Linear RGB. */
  async *raw(): AsyncGenerator<Float32Array> {
    for await (const { radiance } of this.#strips()) yield radiance;
  }

  /** 8-bit sRGB and alpha. */
  async *finished(): AsyncGenerator<Uint8Array> {
    for await (const { film } of this.#strips()) yield await finishFilm(this.device, film, this.shot.recipe.finish);
  }

  async *#strips() {
    const { device, statistics } = this;
    const { size } = this.options;
    const stripRows = Math.floor(Math.min(STRIP_PIXELS, Film.maxPixels(device)) / size.width);
    const tracer = new Tracer(device);
    try {
      for (let first = 0; first < size.height; first += stripRows) {
        const film = new Film(device, size, { first, end: Math.min(first + stripRows, size.height) });
        try {
          await this.#expose(tracer, film);
          const { radiance, rays, boxTests } = await film.read();
          statistics.rays += rays;
          statistics.boxTests += boxTests;
          yield { film, radiance };
        } finally {
          film.destroy();
        }
      }
    } finally {
      tracer.destroy();
    }
  }

  /** Against the clock, the first strip gets its share of the time, and the others get as many samples as it did. */
  async #expose(tracer: Tracer, film: Film): Promise<void> {
    const { statistics, shot } = this;
    const { size, seconds = Infinity, onProgress } = this.options;
    const { width, height } = film.pixels;
    const most = statistics.samples || shot.recipe.render.samples;
    const allowed = statistics.samples ? Infinity : (seconds * height) / size.height;
    const started = performance.now();
    let elapsed = 0;
    while (film.samples < most) {
      const affordable = Math.round(((allowed - elapsed) * tracer.pace) / (width * height));
      if (affordable < 1 && film.samples > 0 && !film.round) break;
      await tracer.advance(shot, film, Math.min(most, film.samples + Math.max(affordable, 1)), SLICE_SECONDS);
      elapsed = (performance.now() - started) / 1000;
      const done = Math.min(Math.max(film.meanSamples / most, elapsed / allowed), 1);
      onProgress?.((film.rows.first + done * height) / size.height);
    }
    statistics.samples = film.samples;
    statistics.renderSeconds += elapsed;
  }
}
