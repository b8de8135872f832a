import { proxy, type Remote, transfer } from "comlink";
import type { BackendChoice } from "../../compute/choose.ts";
import type { Device, Size } from "../../compute/device.ts";
import { centerOf } from "../../generate/geometry.ts";
import { locate } from "../../generate/locate.ts";
import { thumbnailOf } from "../../jobs/thumbnail.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Pixels } from "../../render/finish/finisher.ts";
import { type Frame, LiveRender, type View } from "../../render/live.ts";
import type { Job } from "../job-store.ts";
import type { JobListener, Lender, Listener, Pick } from "./protocol.ts";
import { DeviceRecovery } from "./recovery.ts";
import { Shelf } from "./shelf.ts";

const SAMPLES_BESIDE_JOB = 8;

const bitmapOf = ({ buffer, byteOffset, length }: Pixels, { width }: Size) =>
  createImageBitmap(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width));

/** Generates, builds and traces for the page, in a worker. */
export class Engine {
  #recovery: DeviceRecovery;
  #refreshing?: Promise<void>;
  #job?: AbortController;
  #shelf = new Shelf();
  #view?: View;
  #isPaused = false;
  #frame?: Frame;
  #awaitingFullFrame: ((frame: Frame) => void)[] = [];

  constructor(
    private readonly listener: Remote<Listener>,
    choice: BackendChoice | undefined,
  ) {
    this.#recovery = new DeviceRecovery(
      choice,
      (device) => this.#start(device),
      (line) => void listener.notice(line),
    );
  }

  /** Takes only the sections of the recipe that have changed, since a list of objects can be long. */
  look(changes: Partial<Recipe>, size: Size): void {
    this.#view = { recipe: { ...this.#view?.recipe, ...changes } as Recipe, size };
    this.#recovery.revive();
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
    const attachments = await this.#shelf.attachmentsFor(recipe);
    const pixels = await this.#recovery.use((live) =>
      live.borrow((device, tracer) => thumbnailOf(device, tracer, recipe, attachments, size)),
    );
    const picture = await bitmapOf(pixels, size);
    return transfer(picture, [picture]);
  }

  /** The view goes on beside it, but takes few samples. If the GPU fails, it goes on from its checkpoints on the next device. */
  async runJob(job: Job, listener: JobListener): Promise<void> {
    const { signal } = (this.#job = new AbortController());
    const { runJob } = await import("./run-job.ts");
    await this.#recovery.use((live) => {
      live.limitSamples(SAMPLES_BESIDE_JOB);
      return runJob(job, live.device, this.#shelf, listener, signal).finally(() => live.limitSamples(Infinity));
    });
  }

  cancelJob(): void {
    this.#job?.abort();
  }

  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#recovery.current?.pause(isPaused);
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
  #lend: Lender = (work) =>
    this.#recovery.use(async (live) => {
      await this.#refreshing;
      return live.borrow(async (device, _, shot) => {
        if (!shot) throw new Error("There is no scene on screen.");
        return work({ device, shot, size: this.#view!.size });
      });
    });

  async #refresh(): Promise<void> {
    const view = this.#view;
    const attachments = view && (await this.#shelf.attachmentsFor(view.recipe));
    if (view && view === this.#view) this.#recovery.current?.look({ ...view, ...attachments });
  }

  #start(device: Device): LiveRender {
    const live = new LiveRender(device, {
      show: (frame) => this.#show(frame, device),
      refuse: ({ message }) => void this.listener.refusal(message),
      fail: (error) => this.#recovery.fail(error, device),
    });
    live.pause(this.#isPaused);
    this.#refreshing = this.#refresh();
    return live;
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
