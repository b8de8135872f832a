import { type BackendChoice, openDevice } from "../../compute/choose.ts";
import { type Device, GpuFailure } from "../../compute/device.ts";
import LaneWorker from "../../compute/platforms/browser-lane.ts?worker";
import { browserPlatform } from "../../compute/platforms/browser.ts";
import { messageOf } from "../../recipe/refusal.ts";
import type { LiveRender } from "../../render/live.ts";

/** A GPU that is lost again this soon is given up. */
const RETRY_MILLISECONDS = 60_000;

/** Keeps a live render going. If its device fails, it starts another: on a new GPU device, or else on the CPU. */
export class DeviceRecovery {
  /** There is none between two devices. */
  current?: LiveRender;
  #opening: Promise<void>;
  #retriedAt = -Infinity;
  #hasGivenUp = false;

  constructor(
    private readonly choice: BackendChoice | undefined,
    private readonly start: (device: Device) => LiveRender,
    private readonly tell: (line: string) => void,
  ) {
    this.#opening = this.#open(choice);
  }

  /** If the GPU fails under some work, or had failed unseen, the work is done again on the next device. */
  async use<Result>(work: (live: LiveRender) => Promise<Result>): Promise<Result> {
    for (;;) {
      await this.#opening;
      const live = this.current;
      if (!live) throw new Error("Kerf cannot draw here.");
      try {
        return await work(live);
      } catch (error) {
        if (error instanceof GpuFailure) this.fail(error, live.device);
        if (live === this.current) throw error;
      }
    }
  }

  /** It may have been the scene that the CPU could not bear, so another is worth a try. */
  revive(): void {
    if (this.#hasGivenUp) this.#opening = this.#open("cpu");
    this.#hasGivenUp = false;
  }

  /** The view and an export may both meet the same failure. */
  fail(error: unknown, device: Device): void {
    if (this.current?.device !== device) return;
    this.current = undefined;
    device.destroy();
    const isLoss = error instanceof GpuFailure && error.isLoss;
    const isRetried = isLoss && performance.now() > this.#retriedAt + RETRY_MILLISECONDS;
    this.#opening = isRetried ? this.#retry(error) : this.#fallBack(error, device.backend === "webgpu");
  }

  async #open(choice: BackendChoice | undefined): Promise<void> {
    try {
      const platform = browserPlatform(() => new LaneWorker());
      this.current = this.start(await openDevice(platform, choice));
    } catch (error) {
      await this.#fallBack(error, choice === "gpu");
    }
  }

  #retry({ message }: GpuFailure): Promise<void> {
    this.#retriedAt = performance.now();
    this.tell(`${message} Kerf has started it again.`);
    return this.#open(this.choice);
  }

  async #fallBack(error: unknown, isPossible: boolean): Promise<void> {
    // A compiler's complaint runs to many lines.
    const reason = messageOf(error).split("\n")[0]!.slice(0, 200).replace(/\.?$/, ".");
    this.tell(isPossible ? `${reason} Kerf is using the CPU.` : `Kerf cannot draw here: ${reason}`);
    if (isPossible) await this.#open("cpu");
    else this.#hasGivenUp = true;
  }
}
