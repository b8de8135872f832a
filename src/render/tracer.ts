import traceKernel from "../../shaders/kernels/trace.wgsl";
import { type Device, type DeviceBuffer, GpuFailure, type Rows } from "../compute/device.ts";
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
/** Systems reset a GPU that spends about two seconds on one dispatch. None is planned to take more than this. */
const SAFE_SECONDS = 0.5;
/** Of the first round, whose rows may be a hall of mirrors where the last were open sky. */
const UNTRIED_SAMPLES = 2;
/** What the slowest GPU traces in a safe time. */
const SAFE_RAYS = 4e6;
/** A shorter slice is mostly overhead, and says little of how hard its rows are. */
const TELLING_SECONDS = 0.02;

const featuresOf = ({ recipe, scene, panorama }: Shot) => ({
  ...scene.features,
  HAS_SUNS: skyUniforms(recipe.sky, panorama).sky.sunCount > 0,
  HAS_VARIED_SKY: recipe.sky.type !== "color" || panorama !== undefined,
  HAS_PANORAMA: panorama !== undefined,
  HAS_FOG: recipe.fog.density > 0,
  HAS_OPTICS: hasOptics(recipe.camera),
});

/** Adds samples to films, in slices of a given time. How the work is sliced never affects the picture. */
export class Tracer {
  /** Paths a second, as last measured. */
  pace = FIRST_PACE;
  #lastPaths = Infinity;
  #provenVariants = new Set<string>();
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
    const budget = Math.min(
      this.pace * seconds,
      MOST_GROWTH * this.#lastPaths,
      (film.leastPace ?? Infinity) * SAFE_SECONDS,
    );
    const verdict = noise > 0 ? nextVerdict(film.samples) : Infinity;
    const wanted = Math.max(
      Math.floor(budget / (activeWidth * height)),
      Math.min(Math.ceil(film.samples / 2), ROUND_SAMPLES),
      1,
    );
    const isUntried = film.leastPace === undefined;
    const added = isUntried ? Math.min(wanted, UNTRIED_SAMPLES) : wanted;
    const round = film.roundToward(Math.min(film.samples + added, targetSamples, verdict));
    const pathsPerRow = activeWidth * (round.samples - film.samples);
    const rows = { first: round.rowsDone, end: Math.min(round.rowsDone + Math.ceil(budget / pathsPerRow), height) };

    const started = performance.now();
    const step = isUntried ? Math.ceil(this.#safePaths(shot) / pathsPerRow) : height;
    for (let first = rows.first; first < rows.end; first += step)
      await this.#trace(shot, film, { first, end: Math.min(first + step, rows.end) }, round.samples);
    await this.device.idle();
    const paths = pathsPerRow * (rows.end - rows.first);
    const spent = Math.max((performance.now() - started) / 1000, 1e-4);
    const measured = paths / spent;
    if (rows.first === 0 || spent > TELLING_SECONDS) round.leastPace = Math.min(round.leastPace, measured);
    if (rows.first === 0) await this.#checkDrawn(shot, film);
    // A short last slice of a round is mostly overhead, and says little.
    this.pace += (Math.min(paths / budget, 1) / 2) * (measured - this.pace);
    this.#lastPaths = Math.max(paths, budget);

    film.work += (film.activeShare * (round.samples - film.samples) * (rows.end - rows.first)) / height;
    round.rowsDone = rows.end;
    if (rows.end < height) return;
    [film.samples, film.leastPace, film.round] = [round.samples, round.leastPace, undefined];
    if (film.samples === verdict) await settleFilm(this.device, film, noise);
  }

  destroy(): void {
    this.#sobolTable.destroy();
    this.#panorama?.table.destroy();
  }

  /** For one dispatch, should every path take all its bounces. */
  #safePaths({ recipe }: Shot): number {
    if (this.device.backend === "cpu") return Infinity;
    return Math.max(this.pace * SAFE_SECONDS, SAFE_RAYS) / (recipe.render.bounces + 1);
  }

  /** Some drivers take a shader, report nothing, and draw nothing. So each variant of the kernel is checked once. */
  async #checkDrawn(shot: Shot, film: Film): Promise<void> {
    const variant = JSON.stringify(featuresOf(shot));
    if (this.device.backend === "cpu" || this.#provenVariants.has(variant)) return;
    if (!(await film.hasStarted())) throw new GpuFailure("The GPU draws nothing.");
    this.#provenVariants.add(variant);
  }

  #panoramaTable(source?: PackedPanorama): DeviceBuffer {
    if (!this.#panorama || this.#panorama.source !== source) {
      this.#panorama?.table.destroy();
      this.#panorama = { source, table: this.device.upload(source?.bytes ?? new ArrayBuffer(8)) };
    }
    return this.#panorama.table;
  }

  #trace(shot: Shot, film: Film, rows: Rows, samples: number): Promise<void> {
    const [{ recipe, scene, panorama }, { picture }] = [shot, film];
    return this.device.run(this.kernel, {
      size: film.pixels,
      rows,
      overrides: featuresOf(shot),
      bind: {
        ...scene.buffers,
        ...skyUniforms(recipe.sky, panorama),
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
