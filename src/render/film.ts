import { Pixel } from "../../shaders/transport/pixel.wgsl";
import type { Device, Plane, Rows, Size } from "../compute/device.ts";
import { wordsOf } from "../../shaders/struct.ts";

const word = wordsOf(Pixel);

/** A round of samples: the count that it brings pixels to, and the rows that have it so far. */
interface Round {
  samples: number;
  rowsDone: number;
}

/** The same shape with no more than so many pixels. */
export function scaledTo({ width, height }: Size, mostPixels: number): Size {
  const scale = Math.min(Math.sqrt(mostPixels / (width * height)), 1);
  return { width: Math.max(Math.floor(width * scale), 1), height: Math.max(Math.floor(height * scale), 1) };
}

/** The light gathered so far, for some rows of a picture. */
export class Film {
  readonly pixels: Plane;
  /** Every pixel that has not settled has this many. */
  samples = 0;
  round?: Round;
  /** With a noise target: the number of tiles, and the sample count that each unsettled one is likely to end at. */
  outlook?: { tiles: number; needs: number[] };
  /** Samples so far, averaged over all pixels. */
  work = 0;
  #hasOldLight = false;

  constructor(
    device: Device,
    readonly picture: Size,
    readonly rows: Rows = { first: 0, end: picture.height },
    /** Films whose samples have different numbers have different noise. */
    readonly firstSample = 0,
  ) {
    this.pixels = device.plane({ width: picture.width, height: rows.end - rows.first }, Pixel.bytes);
  }

  static maxPixels(device: Device): number {
    return Math.floor(device.maxBufferBytes / Pixel.bytes);
  }

  /** The share of the pixels that still take samples. */
  get activeShare(): number {
    return this.outlook ? this.outlook.needs.length / this.outlook.tiles : 1;
  }

  isDone(targetSamples: number): boolean {
    return this.samples >= targetSamples || this.activeShare === 0;
  }

  /** The likely work still to do, in samples averaged over all pixels. */
  workLeft(targetSamples: number): number {
    const { round, samples, outlook: { tiles, needs } = { tiles: 1, needs: [targetSamples] } } = this;
    const reached = round ? samples + ((round.samples - samples) * round.rowsDone) / this.pixels.height : samples;
    return needs.reduce((sum, need) => sum + Math.max(Math.min(need, targetSamples) - reached, 0), 0) / tiles;
  }

  /** The round under way, or else a new one that brings the pixels to `samples`. */
  roundToward(samples: number): Round {
    if (this.#hasOldLight) this.pixels.clear();
    this.#hasOldLight = false;
    return (this.round ??= { samples, rowsDone: 0 });
  }

  /** Notes that the round under way has been traced down to a row. */
  reach(rowsDone: number): void {
    const [round, { height }] = [this.round!, this.pixels];
    this.work += (this.activeShare * (round.samples - this.samples) * (rowsDone - round.rowsDone)) / height;
    round.rowsDone = rowsDone;
    if (rowsDone === height) [this.samples, this.round] = [round.samples, undefined];
  }

  /** The pixels are wiped only when the next round starts, so that a draft need not wait for it. */
  clear(): void {
    this.#hasOldLight ||= this.samples > 0 || this.round !== undefined;
    this.samples = 0;
    this.work = 0;
    this.round = this.outlook = undefined;
  }

  /** Passes over the first samples, which some other film holds. */
  skip(samples: number): void {
    const words = new Uint32Array(this.pixels.width * this.pixels.height * word.stride);
    for (let at = word.samples; at < words.length; at += word.stride) words[at] = samples;
    this.pixels.write(words);
    this.samples = samples;
  }

  /** Its pixels, for `film-data.ts`. Rows are counted in the whole picture. */
  read({ first, end }: Rows = this.rows): Promise<ArrayBuffer> {
    return this.pixels.read({ first: first - this.rows.first, end: end - this.rows.first });
  }

  /** Whether the first pixel has any samples. */
  async hasStarted(): Promise<boolean> {
    return new Uint32Array(await this.pixels.read({ first: 0, end: 1 }))[word.samples]! > 0;
  }

  destroy(): void {
    this.pixels.destroy();
  }
}
