import traceKernel from "../../shaders/kernels/trace.wgsl";
import type { Device, DeviceBuffer } from "../compute/device.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { cameraUniform } from "./camera.ts";
import type { Film } from "./film.ts";
import type { Scene } from "./scene.ts";
import { skyUniform } from "./sky.ts";
import { sobolTable } from "./sobol-table.ts";

/** Paths a second to assume before any have been timed: few enough for the slowest device. */
const FIRST_PACE = 100_000;
/** A slice is at most this many times the last, since the next rows may be far harder. */
const MOST_GROWTH = 4;
/** Each round of samples moves the film in and out of fast memory, so later rounds take several at once. */
const ROUND_SAMPLES = 8;

export interface Shot {
  recipe: Recipe;
  scene: Scene;
}

/** Adds samples to films, in slices of a given time. How the work is sliced never affects the picture. */
export class Tracer {
  /** Paths a second, as last measured. */
  pace = FIRST_PACE;
  #lastPaths = Infinity;
  #sobolTable: DeviceBuffer;

  constructor(
    private readonly device: Device,
    private readonly kernel = traceKernel,
  ) {
    this.#sobolTable = device.upload(sobolTable());
  }

  /** Works for about `seconds` toward `targetSamples` a pixel. */
  async advance({ recipe, scene }: Shot, film: Film, targetSamples: number, seconds: number): Promise<void> {
    const { width, height } = film.pixels;
    const budget = Math.min(this.pace * seconds, MOST_GROWTH * this.#lastPaths);
    const wanted = Math.max(
      Math.floor(budget / (width * height)),
      Math.min(Math.ceil(film.samples / 2), ROUND_SAMPLES),
      1,
    );
    const round = (film.round ??= { samples: Math.min(film.samples + wanted, targetSamples), rowsDone: 0 });
    const pathsPerRow = width * (round.samples - film.samples);
    const rows = { first: round.rowsDone, end: Math.min(round.rowsDone + Math.ceil(budget / pathsPerRow), height) };

    const started = performance.now();
    await this.device.run(this.kernel, {
      size: film.pixels,
      rows,
      bind: {
        ...scene.buffers,
        sobolTable: this.#sobolTable,
        sky: skyUniform(recipe.sky),
        camera: cameraUniform(recipe.camera, scene.extent, film.picture),
        exposure: {
          pictureSize: [film.picture.width, film.picture.height],
          corner: [0, film.rows.first],
          samples: round.samples,
          bounces: recipe.render.bounces,
        },
        film: film.pixels,
      },
    });
    const paths = pathsPerRow * (rows.end - rows.first);
    const measured = paths / Math.max((performance.now() - started) / 1000, 1e-4);
    // A short last slice of a round is mostly overhead, and says little.
    const trust = Math.min(paths / budget, 1) / 2;
    this.pace += trust * (measured - this.pace);
    this.#lastPaths = Math.max(paths, budget);

    round.rowsDone = rows.end;
    if (rows.end === height) [film.samples, film.round] = [round.samples, undefined];
  }

  destroy(): void {
    this.#sobolTable.destroy();
  }
}
