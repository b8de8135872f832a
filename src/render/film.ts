import { Pixel } from "../../shaders/transport/pixel.wgsl";
import type { Device, Plane, Rows, Size } from "../compute/device.ts";
import { wordsOf } from "../../shaders/struct.ts";

const word = wordsOf(Pixel);

export interface FilmContents {
  /** Linear RGB, top row first. */
  radiance: Float32Array;
  rays: number;
  boxTests: number;
}

/** The light gathered so far, for some rows of a picture. */
export class Film {
  readonly pixels: Plane;
  /** Every pixel has at least this many. */
  samples = 0;
  /** The round of samples that is under way: the count that it brings pixels to, and the rows that have it. */
  round?: { samples: number; rowsDone: number };

  constructor(
    device: Device,
    readonly picture: Size,
    readonly rows: Rows = { first: 0, end: picture.height },
  ) {
    this.pixels = device.plane({ width: picture.width, height: rows.end - rows.first }, Pixel.bytes);
  }

  static maxPixels(device: Device): number {
    return Math.floor(device.maxBufferBytes / Pixel.bytes);
  }

  get meanSamples(): number {
    const { round, samples } = this;
    return round ? samples + ((round.samples - samples) * round.rowsDone) / this.pixels.height : samples;
  }

  clear(): void {
    if (this.samples > 0 || this.round) this.pixels.clear();
    this.samples = 0;
    this.round = undefined;
  }

  async read(): Promise<FilmContents> {
    const bytes = await this.pixels.read();
    const [floats, counts] = [new Float32Array(bytes), new Uint32Array(bytes)];
    const contents = { radiance: new Float32Array((3 * floats.length) / word.stride), rays: 0, boxTests: 0 };
    for (let at = 0, out = 0; at < floats.length; at += word.stride) {
      const samples = Math.max(counts[at + word.samples]!, 1);
      for (let channel = 0; channel < 3; channel++)
        contents.radiance[out++] = floats[at + word.radiance + channel]! / samples;
      contents.rays += counts[at + word.rays]!;
      contents.boxTests += counts[at + word.boxTests]!;
    }
    return contents;
  }

  destroy(): void {
    this.pixels.destroy();
  }
}
