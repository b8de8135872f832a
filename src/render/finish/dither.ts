import ditherKernel from "../../../shaders/kernels/dither.wgsl";
import enlargeKernel from "../../../shaders/kernels/enlarge.wgsl";
import type { Plane, Rows, Size } from "../../compute/device.ts";
import { linearOf, luminanceOf, type Vec3 } from "../../recipe/color.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { type Darkroom, pairOf, PICTURE_BYTES } from "./darkroom.ts";
import { type Debt, Diffusion } from "./diffusion.ts";
import { bayerPattern, blueNoisePattern } from "./patterns.ts";

/** Dithers one picture. Its strips must come in order, and start on whole blocks. */
export class Ditherer {
  #inks: Vec3[];
  #steps: number;
  readonly diffusion?: Diffusion;

  /** @param side Of a block, in pixels. */
  constructor(
    private readonly settings: Recipe["finish"]["dither"],
    picture: Size,
    private readonly side: number,
    debt?: Debt,
  ) {
    this.#inks = settings.inks.map((ink) => linearOf(ink)).sort((a, b) => luminanceOf(a) - luminanceOf(b));
    this.#steps = 2 ** settings.bits - 1;
    if (settings.method === "diffusion")
      this.diffusion = new Diffusion(Math.ceil(picture.width / side), this.#inks, this.#steps, debt);
  }

  /** @param rows Those of the whole picture that the plane holds, and those of them that are wanted. */
  async apply(room: Darkroom, picture: Plane, rows: Rows, wanted: Rows): Promise<void> {
    const { side } = this;
    const size = { width: Math.ceil(picture.width / side), height: Math.ceil(picture.height / side) };
    const dithered = room.plane(size, PICTURE_BYTES);
    await room.run(ditherKernel, {
      size,
      reach: side,
      overrides: { IS_ORDERED: !this.diffusion },
      bind: {
        blocks: { sourceSize: pairOf(picture), side, firstRow: rows.first / side },
        inks: { colors: this.#inks, count: this.#inks.length, steps: this.#steps },
        thresholds: room.upload((this.settings.method === "blueNoise" ? blueNoisePattern() : bayerPattern()).buffer),
        picture,
        dithered,
      },
    });
    const bytes = await dithered.read();
    const offsetOf = (row: number) => Math.ceil((row - rows.first) / side) * size.width * PICTURE_BYTES;
    this.diffusion?.apply(new Uint8Array(bytes).subarray(offsetOf(wanted.first), offsetOf(wanted.end)));
    await room.run(enlargeKernel, {
      size: picture,
      bind: { enlargement: { side, sourceWidth: size.width }, small: room.upload(bytes), picture },
    });
  }
}
