import type { Device, Plane, Size } from "../compute/device.ts";
import { isEqual } from "../recipe/edit.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { Film, scaledTo } from "./film.ts";
import { Darkroom } from "./finish/darkroom.ts";
import { colorsOf } from "./finish/denoise.ts";
import { finishFilm, type Pixels } from "./finish/finisher.ts";
import { buildScene, destroyScene, type Scene, sceneInputsOf } from "./scene.ts";
import type { Attachments, Shot } from "./shot.ts";
import { Tracer } from "./tracer.ts";

/** How long an edit may have to wait for the slice in hand. */
const SLICE_SECONDS = 0.016;
/** An edit is answered by drafts, each at whatever size takes this long to trace, and then at full size. */
const DRAFT_SECONDS = [0.008, 0.08];
/** Of a draft, and of the first frame at full size. */
const FIRST_SAMPLES = 2;
const LEAST_DRAFT_PIXELS = 128 * 80;
/** However fine the screen, more pixels would take the CPU too long to clean, or a GPU too much memory. */
const MOST_PIXELS = { cpu: 1.4e6, webgpu: 3840 * 2160 };
/** Showing a frame takes time from tracing. The next is due after this many times its cost... */
const TRACING_PER_FRAME = 3;
/** ...once the samples have grown by the least of these, and in any case by the most. */
const [LEAST_GROWTH, MOST_GROWTH] = [1.1, 3];

export interface View extends Attachments {
  recipe: Recipe;
  /** The size on screen, in device pixels. */
  size: Size;
}

export interface Frame {
  shot: Shot;
  pixels: Pixels;
  size: Size;
  /** The size that the picture settles at. A draft is smaller. */
  fullSize: Size;
  /** 0 for a draft. */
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

/** The film's light as it was last shown, kept so that a change of finish need not denoise it again. */
interface Shown {
  colors: Plane;
  samples: number;
  denoise: boolean;
  /** When the next frame may be. */
  dueAt: number;
}

/** What the traced light depends on. */
const lightInputsOf = (recipe: Recipe) => ({
  ...recipe,
  finish: undefined,
  render: { ...recipe.render, samples: undefined },
});

const isSameLight = (a: Shot, b: Shot) =>
  a.panorama === b.panorama && isEqual(lightInputsOf(a.recipe), lightInputsOf(b.recipe));

/** Keeps a picture up to date with a changing recipe, redoing only what lies downstream of each change. */
export class LiveRender {
  #tracer: Tracer;
  #wanted?: View;
  #shot?: Shot;
  #film?: Film;
  #shown?: Shown;
  #draftsLeft: number[] = [];
  #errands: { run(): Promise<void>; reject(error: unknown): void }[] = [];
  /** Drops the work on a frame that an edit has overtaken. */
  #overtaken = new AbortController();
  #isRunning = false;
  #isPaused = false;
  #sampleLimit = Infinity;

  constructor(
    readonly device: Device,
    private readonly audience: Audience,
  ) {
    this.#tracer = new Tracer(device);
  }

  /** Only the latest view is rendered, if several arrive while it is busy. */
  look(view: View): void {
    this.#wanted = view;
    this.#overtaken.abort();
    void this.#run();
  }

  /** Does some other work on the device, between slices. `shot` is what is on screen. */
  borrow<Result>(work: (device: Device, tracer: Tracer, shot?: Shot) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#errands.push({ run: () => work(this.device, this.#tracer, this.#shot).then(resolve, reject), reject });
      void this.#run();
    });
  }

  /** Holds the picture at about so many samples, to leave the device to other work. */
  limitSamples(limit: number): void {
    this.#sampleLimit = limit;
    void this.#run();
  }

  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    void this.#run();
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      for (let step = this.#nextStep(); step; step = this.#nextStep()) {
        await step.catch((error: unknown) => {
          if (error instanceof Refusal) this.audience.refuse(error);
          else if (error !== this.#overtaken.signal.reason) throw error;
        });
      }
    } catch (error) {
      for (const errand of this.#errands.splice(0)) errand.reject(error);
      this.audience.fail(error);
    } finally {
      this.#isRunning = false;
    }
  }

  #nextStep(): Promise<void> | undefined {
    const [view, shot, film] = [this.#wanted, this.#shot, this.#film];
    this.#wanted = undefined;
    if (view) return this.#change(view);
    if (this.#errands.length > 0) return this.#errands.shift()!.run();
    if (!shot || !film || this.#isPaused) return undefined;
    if (this.#draftsLeft.length > 0) return this.#draft(shot, film, this.#overtaken.signal);
    const isHeld = (this.#shown?.samples ?? 0) >= this.#sampleLimit;
    return isHeld || film.isDone(shot.recipe.render.samples) ? undefined : this.#refine(shot, film);
  }

  /** The first answer to an edit is never dropped, or a steady drag would show nothing. */
  async #change({ size, ...view }: View): Promise<void> {
    this.#overtaken = new AbortController();
    const before = this.#shot;
    const shot = (this.#shot = { ...view, scene: await this.#sceneOf(view.recipe) });
    const fullSize = scaledTo(size, Math.min(MOST_PIXELS[this.device.backend], Film.maxPixels(this.device)));
    let film = this.#film;
    if (!film || !isEqual(film.picture, fullSize)) {
      film?.destroy();
      film = this.#film = new Film(this.device, fullSize);
    } else if (before && isSameLight(before, shot) && this.#shown) {
      const isStale = film.isDone(shot.recipe.render.samples) && this.#shown.samples < film.samples;
      return this.#present(shot, film, isStale || this.#shown.denoise !== shot.recipe.finish.denoise);
    }
    this.#shown?.colors.destroy();
    this.#shown = undefined;
    film.clear();
    this.#draftsLeft = [...DRAFT_SECONDS];
    await this.#draft(shot, film);
  }

  async #sceneOf(recipe: Recipe): Promise<Scene> {
    const before = this.#shot;
    if (before && isEqual(sceneInputsOf(before.recipe), sceneInputsOf(recipe))) return before.scene;
    const scene = await buildScene(this.device, recipe);
    if (before) destroyScene(before.scene);
    return scene;
  }

  async #draft(shot: Shot, film: Film, signal?: AbortSignal): Promise<void> {
    const pixels = Math.max((this.#tracer.pace * this.#draftsLeft.shift()!) / FIRST_SAMPLES, LEAST_DRAFT_PIXELS);
    // A device this fast may as well go straight to full size.
    const isFull = 2 * pixels > film.picture.width * film.picture.height;
    if (isFull) this.#draftsLeft = [];
    const draft = isFull ? film : new Film(this.device, scaledTo(film.picture, pixels));
    const samples = Math.min(FIRST_SAMPLES, shot.recipe.render.samples);
    try {
      while (draft.samples < samples) {
        signal?.throwIfAborted();
        await this.#tracer.advance(shot, draft, samples, SLICE_SECONDS);
      }
      if (isFull) return await this.#present(shot, film, true, signal);
      const finished = await finishFilm(this.device, shot, draft, { signal });
      await this.audience.show({
        shot,
        pixels: finished,
        size: draft.picture,
        fullSize: film.picture,
        samples: 0,
        isDone: false,
        secondsLeft: 0,
      });
    } finally {
      if (!isFull) draft.destroy();
    }
  }

  async #refine(shot: Shot, film: Film): Promise<void> {
    const target = shot.recipe.render.samples;
    await this.#tracer.advance(shot, film, target, SLICE_SECONDS);
    if (film.round) return;
    const { samples = 0, dueAt = Infinity } = this.#shown ?? {};
    const growth = performance.now() >= dueAt ? LEAST_GROWTH : MOST_GROWTH;
    const isDue = film.samples >= Math.max(growth * samples, FIRST_SAMPLES);
    if (isDue || film.isDone(target)) await this.#present(shot, film, true, this.#overtaken.signal);
  }

  /** @param isFresh Whether to take the film's light as it is now, rather than as it was last shown. */
  async #present(shot: Shot, film: Film, isFresh: boolean, signal?: AbortSignal): Promise<void> {
    const started = performance.now();
    const { render, finish } = shot.recipe;
    if (isFresh) {
      const room = new Darkroom(this.device, signal);
      try {
        const colors = room.release(await colorsOf(room, shot, film));
        this.#shown?.colors.destroy();
        this.#shown = { colors, samples: film.samples, denoise: finish.denoise, dueAt: 0 };
      } finally {
        room.destroy();
      }
    }
    const shown = this.#shown!;
    const pixels = await finishFilm(this.device, shot, film, { colors: shown.colors, signal });
    const size = film.picture;
    const secondsLeft = (film.workLeft(render.samples) * size.width * size.height) / this.#tracer.pace;
    await this.audience.show({
      shot,
      pixels,
      size,
      fullSize: size,
      samples: shown.samples,
      isDone: film.isDone(render.samples),
      secondsLeft,
    });
    shown.dueAt = performance.now() + TRACING_PER_FRAME * (performance.now() - started);
  }
}
