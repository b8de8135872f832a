import { proxy, type Remote, transfer } from "comlink";
import { type BackendChoice, openDevice } from "../../compute/choose.ts";
import { type Device, GpuFailure, type Size } from "../../compute/device.ts";
import LaneWorker from "../../compute/platforms/browser-lane.ts?worker";
import { browserPlatform } from "../../compute/platforms/browser.ts";
import { centerOf } from "../../generate/geometry.ts";
import { locate } from "../../generate/locate.ts";
import { thumbnailOf } from "../../jobs/thumbnail.ts";
import { messageOf } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Pixels } from "../../render/finish/finisher.ts";
import { type Frame, LiveRender, type View } from "../../render/live.ts";
import type { Job } from "../job-store.ts";
import type { JobListener, Lender, Listener, Pick } from "./protocol.ts";
import { Shelf } from "./shelf.ts";

const SAMPLES_BESIDE_JOB = 8;
/** A GPU that is lost again this soon is given up. */
const RETRY_MILLISECONDS = 60_000;

const bitmapOf = ({ buffer, byteOffset, length }: Pixels, { width }: Size) =>
  createImageBitmap(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width));

/** Generates, builds and traces for the page, in a worker. */
export class Engine {
  #live?: LiveRender;
  #opening: Promise<void>;
  #refreshing?: Promise<void>;
  #job?: AbortController;
  #shelf = new Shelf();
  #view?: View;
  #isPaused = false;
  #retriedAt = -Infinity;
  #frame?: Frame;
  #awaitingFullFrame: ((frame: Frame) => void)[] = [];

  constructor(
    private readonly listener: Remote<Listener>,
    choice: BackendChoice | undefined,
  ) {
    this.#opening = this.#open(choice);
  }

  /** Takes only the sections of the recipe that have changed, since a list of objects can be long. */
  look(changes: Partial<Recipe>, size: Size): void {
    this.#view = { recipe: { ...this.#view?.recipe, ...changes } as Recipe, size };
    this.#refreshing = this.#refresh();
  }

  async attach(kind: "panorama" | "font", file: File): Promise<void> {
    await this.#shelf.add(kind, file);
    await this.#refresh();
  }

  /** What is at a place in the picture, which runs from -1 to 1 across it and up it. */
  async pick(place: [number, number]): Promise<Pick | undefined> {
    const { pickAt } = await import("../../render/pick.ts");
    return this.#lend(async ({ device, shot, size }) => {
      const picked = await pickAt(device, shot, size, place);
      if (!picked) return undefined;
      const { object, bounds } = picked;
      return { ...picked, lineage: shot.recipe.objects[object]!.split && locate(shot.recipe, centerOf(bounds)) };
    });
  }

  async lab() {
    return proxy(new (await import("./lab-bench.ts")).LabBench(this.#lend));
  }

  async thumbnail(recipe: Recipe, size: Size): Promise<ImageBitmap> {
    const [attachments] = await Promise.all([this.#shelf.attachmentsFor(recipe), this.#opening]);
    if (!this.#live) throw new Error("Kerf cannot draw here.");
    const picture = await bitmapOf(
      await this.#live.borrow((device, tracer) => thumbnailOf(device, tracer, recipe, attachments, size)),
      size,
    );
    return transfer(picture, [picture]);
  }

  /** The view goes on beside it, but takes few samples. If the GPU fails, it goes on from its checkpoints on the next device. */
  async runJob(job: Job, listener: JobListener): Promise<void> {
    const { signal } = (this.#job = new AbortController());
    const { runJob } = await import("./run-job.ts");
    for (;;) {
      await this.#opening;
      const live = this.#live;
      if (!live) throw new Error("Kerf cannot draw here.");
      live.limitSamples(SAMPLES_BESIDE_JOB);
      try {
        return await runJob(job, live.device, this.#shelf, listener, signal);
      } catch (error) {
        if (error instanceof GpuFailure) this.#fail(error, live.device);
        if (live === this.#live) throw error;
      } finally {
        if (live === this.#live) live.limitSamples(Infinity);
      }
    }
  }

  cancelJob(): void {
    this.#job?.abort();
  }

  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#live?.pause(isPaused);
  }

  /** The picture on screen, from its own pixels and never through a canvas. */
  async png(): Promise<{ file: Blob; seed: string }> {
    const { pixels, size, shot } = this.#frame?.samples
      ? this.#frame
      : await new Promise<Frame>((resolve) => this.#awaitingFullFrame.push(resolve));
    const [{ encodePng }, { headerOf }] = await Promise.all([
      import("../../formats/png.ts"),
      import("../../formats/recipe-file.ts"),
    ]);
    const pieces = [];
    for await (const piece of encodePng(headerOf(shot.recipe, size), [pixels])) pieces.push(piece);
    return { file: new Blob(pieces, { type: "image/png" }), seed: shot.recipe.seed };
  }

  /** It comes after every change that the page has told of. */
  #lend: Lender = async (work) => {
    await this.#opening;
    await this.#refreshing;
    if (!this.#live) throw new Error("Kerf cannot draw here.");
    return this.#live.borrow(async (device, _, shot) => {
      if (!shot) throw new Error("There is no scene on screen.");
      return work({ device, shot, size: this.#view!.size });
    });
  };

  async #refresh(): Promise<void> {
    const view = this.#view;
    const attachments = view && (await this.#shelf.attachmentsFor(view.recipe));
    if (view && view === this.#view) this.#live?.look({ ...view, ...attachments });
  }

  async #open(choice: BackendChoice | undefined): Promise<void> {
    try {
      const device = await openDevice(
        browserPlatform(() => new LaneWorker()),
        choice,
      );
      this.#live = new LiveRender(device, {
        show: (frame) => this.#show(frame, device),
        refuse: ({ message }) => void this.listener.refusal(message),
        fail: (error) => this.#fail(error, device),
      });
      this.#live.pause(this.#isPaused);
      await this.#refresh();
    } catch (error) {
      await this.#fallBack(error, choice === "gpu");
    }
  }

  /** The view and an export may both meet the same failure. */
  #fail(error: unknown, device: Device): void {
    if (this.#live?.device !== device) return;
    this.#live = undefined;
    device.destroy();
    const isRetried =
      error instanceof GpuFailure && error.isLoss && performance.now() > this.#retriedAt + RETRY_MILLISECONDS;
    this.#opening = isRetried ? this.#retry(error) : this.#fallBack(error, device.backend === "webgpu");
  }

  #retry({ message }: GpuFailure): Promise<void> {
    this.#retriedAt = performance.now();
    void this.listener.notice(`${message} Kerf has started it again.`);
    return this.#open("gpu");
  }

  async #fallBack(error: unknown, isPossible: boolean): Promise<void> {
    // A compiler's complaint runs to many lines.
    const reason = messageOf(error).split("\n")[0]!.slice(0, 200).replace(/\.?$/, ".");
    void this.listener.notice(isPossible ? `${reason} Kerf is using the CPU.` : `Kerf cannot draw here: ${reason}`);
    if (isPossible) await this.#open("cpu");
  }

  async #show(frame: Frame, { backend, description }: Device): Promise<void> {
    const { pixels, size, fullSize, samples, isDone, secondsLeft, shot } = frame;
    const picture = await bitmapOf(pixels, size);
    const { shapeCount, extent } = shot.scene;
    await this.listener.frame(transfer(picture, [picture]), {
      backend,
      device: description,
      size: fullSize,
      samples,
      isDone,
      secondsLeft,
      shapeCount,
      extent,
      missingFiles: this.#shelf.missingFor(shot.recipe),
    });
    this.#frame = frame;
    if (samples > 0) for (const resolve of this.#awaitingFullFrame.splice(0)) resolve(frame);
  }
}
