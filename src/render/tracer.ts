import traceKernel from "../../shaders/kernels/trace.wgsl";
import type { Device, DeviceBuffer, Rows } from "../compute/device.ts";
import { linearOf } from "../recipe/color.ts";
import { nextVerdict, settleFilm } from "./adaptive.ts";
import { cameraUniform, hasOptics } from "./camera.ts";
import type { Film } from "./film.ts";
import type { PackedPanorama } from "./panorama.ts";
import type { Shot } from "./shot.ts";
import { skyUniforms } from "./sky.ts";
import { sobolTable } from "./sobol-table.ts";

/** Paths a second to assume before any have been timed: few enough for the slowest device. */
const FIRST_PACE = 100_000;
/** A slice is at most this many times the last, since the next rows may be far harder. */
const MOST_GROWTH = 4;
/** Each round of samples moves the film in and out of fast memory, so later rounds take several at once. */
const ROUND_SAMPLES = 8;
/** Unsettled tiles may all lie in the next rows, so slices do not grow without bound as they thin out. */
const LEAST_ACTIVE_SHARE = 0.125;

/** Adds samples to films, in slices of a given time. How the work is sliced never affects the picture. */
export class Tracer {
  /** Paths a second, as last measured. */
  pace = FIRST_PACE;
  #lastPaths = Infinity;
  #sobolTable: DeviceBuffer;
  #panorama?: { source?: PackedPanorama; table: DeviceBuffer };

  constructor(
    private readonly device: Device,
    private readonly kernel = traceKernel,
  ) {
    this.#sobolTable = device.upload(sobolTable());
  }

  /** Works for about `seconds` toward `targetSamples` a pixel. */
  async advance(shot: Shot, film: Film, targetSamples: number, seconds: number): Promise<void> {
    const { noise } = shot.recipe.render;
    const { height } = film.pixels;
    const activeWidth = film.pixels.width * Math.max(film.activeShare, LEAST_ACTIVE_SHARE);
    const budget = Math.min(this.pace * seconds, MOST_GROWTH * this.#lastPaths);
    const verdict = noise > 0 ? nextVerdict(film.samples) : Infinity;
    const wanted = Math.max(
      Math.floor(budget / (activeWidth * height)),
      Math.min(Math.ceil(film.samples / 2), ROUND_SAMPLES),
      1,
    );
    const round = film.roundToward(Math.min(film.samples + wanted, targetSamples, verdict));
    const pathsPerRow = activeWidth * (round.samples - film.samples);
    const rows = { first: round.rowsDone, end: Math.min(round.rowsDone + Math.ceil(budget / pathsPerRow), height) };

    const started = performance.now();
    await this.#trace(shot, film, rows, round.samples);
    await this.device.idle();
    const paths = pathsPerRow * (rows.end - rows.first);
    const measured = paths / Math.max((performance.now() - started) / 1000, 1e-4);
    // A short last slice of a round is mostly overhead, and says little.
    this.pace += (Math.min(paths / budget, 1) / 2) * (measured - this.pace);
    this.#lastPaths = Math.max(paths, budget);

    film.work += (film.activeShare * (round.samples - film.samples) * (rows.end - rows.first)) / height;
    round.rowsDone = rows.end;
    if (rows.end < height) return;
    [film.samples, film.round] = [round.samples, undefined];
    if (film.samples === verdict) await settleFilm(this.device, film, noise);
  }

  destroy(): void {
    this.#sobolTable.destroy();
    this.#panorama?.table.destroy();
  }

  #panoramaTable(source?: PackedPanorama): DeviceBuffer {
    if (!this.#panorama || this.#panorama.source !== source) {
      this.#panorama?.table.destroy();
      this.#panorama = { source, table: this.device.upload(source?.bytes ?? new ArrayBuffer(8)) };
    }
    return this.#panorama.table;
  }

  #trace({ recipe, scene, panorama }: Shot, film: Film, rows: Rows, samples: number): Promise<void> {
    const { picture } = film;
    const lights = skyUniforms(recipe.sky, panorama);
    return this.device.run(this.kernel, {
      size: film.pixels,
      rows,
      overrides: {
        ...scene.features,
        HAS_SUNS: lights.sky.sunCount > 0,
        HAS_VARIED_SKY: recipe.sky.type !== "color" || panorama !== undefined,
        HAS_PANORAMA: panorama !== undefined,
        HAS_FOG: recipe.fog.density > 0,
        HAS_OPTICS: hasOptics(recipe.camera),
      },
      bind: {
        ...scene.buffers,
        ...lights,
        systems: scene.systems,
        crowd: scene.crowd,
        sobolTable: this.#sobolTable,
        panoramaTable: this.#panoramaTable(panorama),
        fog: { ...recipe.fog, color: linearOf(recipe.fog.color) },
        camera: cameraUniform(recipe.camera, scene.extent, picture),
        exposure: {
          pictureSize: [picture.width, picture.height],
          corner: [0, film.rows.first],
          samples,
          firstSample: film.firstSample,
          bounces: recipe.render.bounces,
        },
        film: film.pixels,
      },
    });
  }
}
