import { type Remote, transfer } from "comlink";
import { type BackendChoice, openDevice } from "../../compute/choose.ts";
import type { Device, Size } from "../../compute/device.ts";
import { browserPlatform } from "../../compute/platforms/browser.ts";
import { messageOf } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { type Frame, LiveRender, type View } from "../../render/live.ts";
import type { Listener } from "./protocol.ts";

/** Generates, builds and traces for the page, in a worker. */
export class Engine {
  #live?: LiveRender;
  #view?: View;
  #isPaused = false;
  #frame?: Frame;
  #awaitingFullFrame: ((frame: Frame) => void)[] = [];

  constructor(
    private readonly listener: Remote<Listener>,
    choice: BackendChoice | undefined,
  ) {
    void this.#open(choice);
  }

  /** Takes only the sections of the recipe that have changed, since a list of objects can be long. */
  look(changes: Partial<Recipe>, size: Size): void {
    this.#view = { recipe: { ...this.#view?.recipe, ...changes } as Recipe, size };
    this.#live?.look(this.#view);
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

  async #open(choice: BackendChoice | undefined): Promise<void> {
    let device: Device | undefined;
    const fail = (error: unknown) => {
      this.#live = undefined;
      device?.destroy();
      const canFallBack = device ? device.backend === "webgpu" : choice === "gpu";
      void this.listener.notice(
        canFallBack ? `${messageOf(error)} Kerf is using the CPU.` : `Kerf cannot draw here: ${messageOf(error)}`,
      );
      if (canFallBack) void this.#open("cpu");
    };
    try {
      const opened = (device = await openDevice(browserPlatform, choice));
      this.#live = new LiveRender(opened, {
        show: (frame) => this.#show(frame, opened),
        refuse: ({ message }) => void this.listener.refusal(message),
        fail,
      });
      this.#live.pause(this.#isPaused);
      if (this.#view) this.#live.look(this.#view);
    } catch (error) {
      fail(error);
    }
  }

  async #show(frame: Frame, { backend, description }: Device): Promise<void> {
    const { pixels, size, fullSize, samples, isDone, shot } = frame;
    const picture = await createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), size.width));
    const { shapeCount, extent } = shot.scene;
    await this.listener.frame(transfer(picture, [picture]), {
      backend,
      device: description,
      size: fullSize,
      samples,
      isDone,
      shapeCount,
      extent,
    });
    this.#frame = frame;
    if (samples > 0) for (const resolve of this.#awaitingFullFrame.splice(0)) resolve(frame);
  }
}
