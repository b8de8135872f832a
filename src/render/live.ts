import type { Device, Size } from "../compute/device.ts";
import { isEqual } from "../recipe/edit.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { Film, scaledTo } from "./film.ts";
import { finishFilm } from "./finish/finisher.ts";
import { buildScene, destroyScene, type Scene, sceneInputsOf } from "./scene.ts";
import type { Attachments, Shot } from "./shot.ts";
import { Tracer } from "./tracer.ts";

/** How long an edit may have to wait for the slice in hand. */
const SLICE_SECONDS = 0.016;
/** The first answer to an edit is traced at whatever size fits in this time. */
const DRAFT_SECONDS = 0.022;
const DRAFT_SAMPLES = 2;
const LEAST_DRAFT_PIXELS = 96 * 64;
/** More pixels than this would take the CPU too long to clean, however fine the screen. */
const MOST_CPU_PIXELS = 1.4e6;
/** Showing a frame takes time from tracing, so the samples must grow by this factor between frames... */
const GROWTH_PER_FRAME = 1.2;
/** ...unless this many times the cost of a frame has gone by. */
const TRACING_PER_FRAME = 12;

export interface View extends Attachments {
  recipe: Recipe;
  /** The size on screen, in device pixels. */
  size: Size;
}

export interface Frame {
  shot: Shot;
  /** 8-bit sRGB and alpha. */
  pixels: Uint8Array<ArrayBuffer>;
  size: Size;
  /** The size that the picture settles at. A draft is smaller. */
  fullSize: Size;
  samples: number;
  isDone: boolean;
  secondsLeft: number;
}

export interface Audience {
  /** Rendering waits for it, so frames never queue up. */
  show(frame: Frame): Promise<void>;
  /** The last good picture stays. */
  refuse(refusal: Refusal): void;
  fail(error: unknown): void;
}

/** What the traced light depends on. */
const exposureOf = (recipe: Recipe) => ({
  ...recipe,
  finish: undefined,
  render: { ...recipe.render, samples: undefined },
});

const isSameExposure = (a: Shot, b: Shot) =>
  a.panorama === b.panorama && isEqual(exposureOf(a.recipe), exposureOf(b.recipe));

/** Keeps a picture up to date with a changing recipe, redoing only what lies downstream of each change. */
export class LiveRender {
  #tracer: Tracer;
  #wanted?: View;
  #shot?: Shot;
  #film?: Film;
  #shown = { samples: 0, at: 0, cost: 0 };
  #errands: (() => Promise<void>)[] = [];
  #isRunning = false;
  #isPaused = false;

  constructor(
    private readonly device: Device,
    private readonly audience: Audience,
  ) {
    this.#tracer = new Tracer(device);
  }

  /** Only the latest view is rendered, if several arrive while it is busy. */
  look(view: View): void {
    this.#wanted = view;
    void this.#run();
  }

  /** Does some other work on the device, between slices. `shot` is what is on screen. */
  borrow<Result>(work: (device: Device, tracer: Tracer, shot?: Shot) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#errands.push(() => work(this.device, this.#tracer, this.#shot).then(resolve, reject));
      void this.#run();
    });
  }

  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    void this.#run();
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      for (;;) {
        const [view, shot, film] = [this.#wanted, this.#shot, this.#film];
        this.#wanted = undefined;
        if (view) await this.#change(view).catch((error: unknown) => this.#refuse(error));
        else if (this.#errands.length > 0) await this.#errands.shift()!();
        else if (shot && film && !this.#isPaused && !isDone(shot, film))
          await this.#refine(shot, film).catch((error: unknown) => this.#refuse(error));
        else break;
      }
    } catch (error) {
      this.audience.fail(error);
    } finally {
      this.#isRunning = false;
    }
  }

  async #change({ size, ...view }: View): Promise<void> {
    const before = this.#shot;
    const shot = (this.#shot = { ...view, scene: await this.#sceneOf(view.recipe) });
    const isCpu = this.device.backend === "cpu";
    const fullSize = scaledTo(size, isCpu ? MOST_CPU_PIXELS : Film.maxPixels(this.device));
    let film = this.#film;
    if (!film || !isEqual(film.picture, fullSize)) {
      film?.destroy();
      film = this.#film = new Film(this.device, fullSize);
    } else if (before && isSameExposure(before, shot) && film.samples > 0) {
      return this.#present(shot, film, fullSize);
    }
    film.clear();
    this.#shown.samples = 0;
    await this.#draft(shot, fullSize);
  }

  #refuse(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.audience.refuse(error);
  }

  async #sceneOf(recipe: Recipe): Promise<Scene> {
    const before = this.#shot;
    if (before && isEqual(sceneInputsOf(before.recipe), sceneInputsOf(recipe))) return before.scene;
    const scene = await buildScene(this.device, recipe);
    if (before) destroyScene(before.scene);
    return scene;
  }

  async #draft(shot: Shot, fullSize: Size): Promise<void> {
    const size = scaledTo(fullSize, Math.max((this.#tracer.pace * DRAFT_SECONDS) / DRAFT_SAMPLES, LEAST_DRAFT_PIXELS));
    if (isEqual(size, fullSize)) return this.#refine(shot, this.#film!, true);
    const draft = new Film(this.device, size);
    try {
      while (draft.samples < DRAFT_SAMPLES) await this.#tracer.advance(shot, draft, DRAFT_SAMPLES, 2 * DRAFT_SECONDS);
      await this.#present(shot, draft, fullSize);
    } finally {
      draft.destroy();
    }
  }

  async #refine(shot: Shot, film: Film, mustShow = false): Promise<void> {
    do await this.#tracer.advance(shot, film, shot.recipe.render.samples, SLICE_SECONDS);
    while (mustShow && film.round);
    if (film.round) return;
    const { samples, at, cost } = this.#shown;
    const isDue =
      film.samples >= GROWTH_PER_FRAME * samples || performance.now() - at > Math.max(TRACING_PER_FRAME * cost, 200);
    if (isDue || isDone(shot, film)) await this.#present(shot, film, film.picture);
  }

  async #present(shot: Shot, film: Film, fullSize: Size): Promise<void> {
    const started = performance.now();
    const pixels = await finishFilm(this.device, shot, film);
    const isDraft = film !== this.#film;
    const samples = isDraft ? 0 : film.samples;
    const secondsLeft =
      (film.workLeft(shot.recipe.render.samples) * fullSize.width * fullSize.height) / this.#tracer.pace;
    await this.audience.show({
      secondsLeft,
      shot,
      pixels,
      size: film.picture,
      fullSize,
      samples,
      isDone: !isDraft && isDone(shot, film),
    });
    this.#shown = { samples, at: performance.now(), cost: performance.now() - started };
  }
}

const isDone = ({ recipe }: Shot, film: Film) => film.isDone(recipe.render.samples);
