import replayKernel from "../../shaders/lab/replay.wgsl?overlay=shaders/lab/overlay";
import surveyKernel from "../../shaders/lab/survey.wgsl?overlay=shaders/lab/overlay";
import { Tally } from "../../shaders/lab/tally.wgsl";
import { BOX_HINTS, CONE_HINTS, NO_HINTS } from "../../shaders/lab/variant.wgsl";
import { Step } from "../../shaders/lab/watch.wgsl";
import { unpack } from "../../shaders/struct.ts";
import type { Device, Plane, Size } from "../compute/device.ts";
import type { Box } from "../generate/geometry.ts";
import type { Workshop } from "../generate/workshop.ts";
import { DeviceTree } from "../query/device-tree.ts";
import { type Tree, treeOfForest } from "../query/tree.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { cameraUniform, hasOptics } from "../render/camera.ts";
import { extentOf } from "../render/scene.ts";
import { lampOf } from "./lamp.ts";
import type { Variant } from "./variants.ts";

const HINTS = { none: NO_HINTS, box: BOX_HINTS, cone: CONE_HINTS };
/** A replay is cut off after this many box tests. */
const REPLAY = { width: 64, height: 16 };
/** A survey is dispatched in slices that take about this long, whatever the variant. */
const SLICE_MILLISECONDS = 100;

export type Look = Pick<Recipe, "camera" | "sky">;

/** One variant's tree of a scene, on a device. */
export class Specimen {
  readonly tree: Tree<number>;
  readonly buildSeconds: number;
  readonly bytes: number;
  #onDevice: DeviceTree;
  #extent: Box;
  #rowsInSlice = 8;

  constructor(
    private readonly device: Device,
    private readonly workshop: Workshop,
    readonly variant: Variant,
  ) {
    const forest = { ...workshop, geometry: workshop.geometry.clone() };
    const started = performance.now();
    this.tree = treeOfForest(forest, variant.plan, (index) => index);
    this.#onDevice = new DeviceTree(device, this.tree);
    this.buildSeconds = (performance.now() - started) / 1000;
    this.bytes = this.#onDevice.bytes;
    this.#extent = extentOf(workshop);
  }

  /** Sends the rays of `lab/survey.wgsl` through each cell of a picture, `runs` times over, and times the quickest run. */
  async survey({ camera, sky }: Look, size: Size, runs = 1): Promise<{ bytes: ArrayBuffer; seconds: number }> {
    const tallies = this.device.plane(size, Tally.bytes);
    const dispatch = {
      size,
      overrides: { HINTS: HINTS[this.variant.hints], HAS_OPTICS: hasOptics(camera) },
      bind: {
        tallies,
        camera: cameraUniform(camera, this.#extent, size),
        lamp: { position: lampOf(this.workshop, sky, this.#extent) },
      },
    };
    return this.#reading(tallies, async () => {
      let seconds = Infinity;
      for (let run = 0; run < runs; run++) {
        const started = performance.now();
        for (let first = 0, sliced = started; first < size.height; sliced = performance.now()) {
          const rows = { first, end: (first = Math.min(first + this.#rowsInSlice, size.height)) };
          await this.#onDevice.run(surveyKernel, { ...dispatch, rows });
          await this.device.idle();
          const isQuick = performance.now() - sliced < SLICE_MILLISECONDS / 2;
          if (isQuick) this.#rowsInSlice = Math.min(2 * this.#rowsInSlice, size.height);
        }
        seconds = Math.min(seconds, (performance.now() - started) / 1000);
      }
      return { seconds };
    });
  }

  /** Each box test of the camera ray through a place; and last, unless it was cut off, a step with no node for its end. */
  async replay({ camera }: Look, size: Size, place: [number, number]): Promise<Step[]> {
    const steps = this.device.plane(REPLAY, Step.bytes);
    const bind = { steps, camera: cameraUniform(camera, this.#extent, size), pointer: { place } };
    const { bytes } = await this.#reading(steps, async () => {
      await this.#onDevice.run(replayKernel, { size: REPLAY, overrides: { IS_WATCHED: true, HAS_OPTICS: true }, bind });
      return {};
    });
    const all = unpack(Step, bytes);
    return all.slice(0, all.findIndex(({ node }) => node === 0) + 1 || all.length);
  }

  destroy(): void {
    this.#onDevice.destroy();
  }

  async #reading<Result>(plane: Plane, work: () => Promise<Result>) {
    try {
      return { ...(await work()), bytes: await plane.read() };
    } finally {
      plane.destroy();
    }
  }
}
