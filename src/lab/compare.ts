import { Tally } from "../../shaders/lab/tally.wgsl";
import { wordsOf } from "../../shaders/struct.ts";
import type { Device, Size } from "../compute/device.ts";
import type { Workshop } from "../generate/workshop.ts";
import { Refusal } from "../recipe/refusal.ts";
import { type Look, Specimen } from "./specimen.ts";
import { type Variant, VARIANTS } from "./variants.ts";

const word = wordsOf(Tally);

/** The survey's tiles. A device that is done with the first in a moment needs the second to fill it. */
const [FEW_TILES, MANY_TILES] = [
  { width: 128, height: 96 },
  { width: 640, height: 480 },
];
const MOMENT_SECONDS = 0.002;
/** Quick work is done again and again for about this long, and its best time is taken. */
const SECONDS = 0.3;
const MOST_RUNS = 12;

const repeatsOf = (seconds: number) => Math.min(Math.round(SECONDS / seconds), MOST_RUNS);

export interface Figures {
  name: string;
  default: boolean;
  nodes: number;
  bytes: number;
  buildSeconds: number;
  sahCost: number;
  boxTestsPerRay: number;
  boxHitsPerRay: number;
  raysPerSecond: number;
}

/** A variant's figures, or why it has none. */
export type Row = Figures | { name: string; refusal: string };

export function totalsOf(bytes: ArrayBuffer): Tally {
  const [words, floats] = [new Uint32Array(bytes), new Float32Array(bytes)];
  const sum = (values: ArrayLike<number>, first: number) => {
    let total = 0;
    for (let at = first; at < values.length; at += word.stride) total += values[at]!;
    return total;
  };
  return {
    rays: sum(words, word.rays),
    boxTests: sum(words, word.boxTests),
    boxHits: sum(words, word.boxHits),
    distances: sum(floats, word.distances),
    shadows: sum(words, word.shadows),
  };
}

/** Measures variants on one scene, all with the same rays. */
export class Comparison {
  #tiles?: Size;

  constructor(
    private readonly device: Device,
    private readonly workshop: Workshop,
    private readonly look: Look,
  ) {}

  async measure(variant: Variant): Promise<Row> {
    const { name } = variant;
    let specimen: Specimen | undefined;
    try {
      specimen = new Specimen(this.device, this.workshop, variant);
      const buildSeconds = this.#timeBuilding(specimen);
      const { bytes, seconds } = await this.#time(specimen);
      const { rays, boxTests, boxHits } = totalsOf(bytes);
      return {
        name,
        default: variant === VARIANTS[0],
        nodes: specimen.tree.nodes.count,
        bytes: specimen.bytes,
        buildSeconds,
        sahCost: specimen.tree.nodes.cost(),
        boxTestsPerRay: boxTests / rays,
        boxHitsPerRay: boxHits / rays,
        raysPerSecond: rays / seconds,
      };
    } catch (error) {
      if (error instanceof Refusal) return { name, refusal: error.message };
      throw error;
    } finally {
      specimen?.destroy();
    }
  }

  /** The first build of a small scene is mostly the engine warming up. */
  #timeBuilding({ buildSeconds, variant }: Specimen): number {
    let best = buildSeconds;
    for (let runs = repeatsOf(2 * buildSeconds); runs > 0; runs--) {
      const again = new Specimen(this.device, this.workshop, variant);
      again.destroy();
      best = Math.min(best, again.buildSeconds);
    }
    return best;
  }

  async #time(specimen: Specimen) {
    // A few tiles are enough to compile the kernel.
    await specimen.survey(this.look, { width: 16, height: 16 });
    this.#tiles ??= (await specimen.survey(this.look, FEW_TILES, 3)).seconds < MOMENT_SECONDS ? MANY_TILES : FEW_TILES;
    const first = await specimen.survey(this.look, this.#tiles);
    const runs = repeatsOf(first.seconds);
    return runs > 0 ? specimen.survey(this.look, this.#tiles, runs) : first;
  }
}
