import type { Rows } from "../compute/device.ts";
import type { Film } from "./film.ts";

/** Paths a second to assume before any have been timed: few enough for the slowest device. */
const FIRST_PACE = 100_000;
/** A slice is at most this many times the last, since the next rows may be far harder. */
const MOST_GROWTH = 4;
/** Each round of samples moves the film in and out of fast memory, so later rounds take several at once. */
const ROUND_SAMPLES = 8;
/** Unsettled tiles may all lie in the next rows, so slices do not grow without bound as they thin out. */
const LEAST_ACTIVE_SHARE = 0.125;
/** Systems reset a GPU that spends about two seconds on one dispatch. None is planned to take more than this. */
const SAFE_SECONDS = 0.5;
/** What the slowest GPU traces in that time. */
const SAFE_RAYS = 4e6;
/** Of a film's first round, whose rows may be a hall of mirrors where the last were open sky. */
const UNTRIED_SAMPLES = 2;
/** A shorter slice is mostly overhead, and says little of how hard its rows are. */
const TELLING_SECONDS = 0.02;

/** Some rows of a film's round. */
export interface Slice {
  rows: Rows;
  /** The count that it brings their pixels to. */
  samples: number;
  pathsPerRow: number;
  /** The paths that there was time for. The round may end before them. */
  budget: number;
  /** The most that one dispatch may take. */
  safeRows: number;
}

/** Sizes slices of tracing by how long the last ones took. */
export class Pacer {
  /** Paths a second, as last measured. */
  pace = FIRST_PACE;
  #lastPaths = Infinity;
  /** Paths a second in the slowest slice of a film's last whole round, and of the one under way. */
  #leastPaces = new WeakMap<Film, { last?: number; now: number }>();

  constructor(private readonly hasWatchdog: boolean) {}

  /** The next slice of about `seconds`, toward `samples` a pixel. It starts a round of the film if none is under way. */
  plan(film: Film, samples: number, seconds: number, bounces: number): Slice {
    if (film.work === 0) this.#leastPaces.delete(film);
    const leastPace = this.hasWatchdog ? this.#leastPaces.get(film)?.last : Infinity;
    const isUntried = leastPace === undefined;
    const { width, height } = film.pixels;
    const activeWidth = width * Math.max(film.activeShare, LEAST_ACTIVE_SHARE);
    const budget = Math.min(this.pace * seconds, MOST_GROWTH * this.#lastPaths, (leastPace ?? Infinity) * SAFE_SECONDS);
    const least = Math.min(Math.ceil(film.samples / 2), ROUND_SAMPLES) || 1;
    const wanted = Math.max(Math.floor(budget / (activeWidth * height)), least);
    const added = isUntried ? Math.min(wanted, UNTRIED_SAMPLES) : wanted;
    const round = film.roundToward(Math.min(film.samples + added, samples));
    const pathsPerRow = activeWidth * (round.samples - film.samples);
    const rows = { first: round.rowsDone, end: Math.min(round.rowsDone + Math.ceil(budget / pathsPerRow), height) };
    // In untried rows, every path might take all its bounces.
    const safePaths = isUntried ? Math.max(this.pace * SAFE_SECONDS, SAFE_RAYS) / (bounces + 1) : Infinity;
    return { rows, samples: round.samples, pathsPerRow, budget, safeRows: Math.ceil(safePaths / pathsPerRow) };
  }

  learn(film: Film, { rows, pathsPerRow, budget }: Slice, seconds: number): void {
    const paths = pathsPerRow * (rows.end - rows.first);
    const measured = paths / Math.max(seconds, 1e-4);
    const known = this.#leastPaces.get(film) ?? { now: Infinity };
    const now = rows.first === 0 || seconds > TELLING_SECONDS ? Math.min(known.now, measured) : known.now;
    this.#leastPaces.set(film, rows.end < film.pixels.height ? { ...known, now } : { last: now, now: Infinity });
    // A short last slice of a round is mostly overhead too.
    this.pace += (Math.min(paths / budget, 1) / 2) * (measured - this.pace);
    this.#lastPaths = Math.max(paths, budget);
  }
}
