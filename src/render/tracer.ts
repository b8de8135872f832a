import traceKernel from "../../shaders/kernels/trace.wgsl";
import { type Device, type DeviceBuffer, GpuFailure } from "../compute/device.ts";
import { linearOf } from "../recipe/color.ts";
import { nextVerdict, settleFilm } from "./adaptive.ts";
import { cameraUniform, hasOptics } from "./camera.ts";
import type { Film } from "./film.ts";
import { samplesLamps } from "./lamps.ts";
import { Pacer } from "./pacer.ts";
import type { PackedPanorama } from "./panorama.ts";
import type { Shot } from "./shot.ts";
import { skyUniforms } from "./sky.ts";
import { sobolTable } from "./sobol-table.ts";

/** Adds samples to films, in slices of a given time. How the work is sliced never affects the picture. */
export class Tracer {
  #pacer: Pacer;
  /** The sets of features that the kernel has run with. */
  #variants = new Set<string>();
  #sobolTable: DeviceBuffer;
  #panorama?: { source?: PackedPanorama; table: DeviceBuffer };

  constructor(
    private readonly device: Device,
    private readonly kernel = traceKernel,
  ) {
    this.#pacer = new Pacer(device.backend === "webgpu");
    this.#sobolTable = device.upload(sobolTable());
  }

  /** Paths a second, as last measured. */
  get pace(): number {
    return this.#pacer.pace;
  }

  /** Works for about `seconds` toward `targetSamples` a pixel. */
  async advance(shot: Shot, film: Film, targetSamples: number, seconds: number): Promise<void> {
    const { noise, bounces } = shot.recipe.render;
    const verdict = noise > 0 ? nextVerdict(film.samples) : Infinity;
    const slice = this.#pacer.plan(film, Math.min(targetSamples, verdict), seconds, bounces);
    const { rows, samples, safeRows } = slice;
    const dispatch = this.#dispatchOf(shot, film, samples);
    const trace = (first: number, end: number) => this.device.run(this.kernel, { ...dispatch, rows: { first, end } });
    const variant = JSON.stringify(dispatch.overrides);
    const isNew = !this.#variants.has(variant);
    this.#variants.add(variant);
    // A dispatch of no rows compiles the kernel, which is then not mistaken for slow tracing.
    if (isNew) await trace(0, 0);

    const started = performance.now();
    for (let first = rows.first; first < rows.end; first += safeRows)
      await trace(first, Math.min(first + safeRows, rows.end));
    await this.device.idle();
    this.#pacer.learn(film, slice, (performance.now() - started) / 1000);

    // Some drivers take a shader, report nothing, and draw nothing.
    if (isNew && this.device.backend === "webgpu" && !(await film.hasStarted()))
      throw new GpuFailure("The GPU draws nothing.");
    film.reach(rows.end);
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

  #dispatchOf(shot: Shot, film: Film, samples: number) {
    const { recipe, scene, panorama } = shot;
    const { picture } = film;
    const lights = skyUniforms(recipe.sky, panorama);
    return {
      size: film.pixels,
      overrides: {
        ...scene.features,
        HAS_LAMPS: samplesLamps(shot, picture),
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
    };
  }
}
