/** Tiles of thresholds for ordered dithering, each between 0 and 1. */
import { PATTERN_SIDE as SIDE } from "../../../shaders/post/dither.wgsl";
import { mix } from "../../recipe/hash.ts";

const CELLS = SIDE * SIDE;
const BAYER_BITS = 3;
/** Of the push that each point gives its neighbours, in cells. */
const [SIGMA, PUSH_REACH] = [1.9, 7];

export function bayerPattern(): Float32Array<ArrayBuffer> {
  return new Float32Array(CELLS).map((_, cell) => {
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    let rank = 0;
    for (let bit = 0; bit < BAYER_BITS; bit++) rank = 4 * rank + 2 * (((x ^ y) >> bit) & 1) + ((y >> bit) & 1);
    return (rank + 0.5) / 4 ** BAYER_BITS;
  });
}

let blueNoise: Float32Array<ArrayBuffer> | undefined;

/** Each point in turn goes in the largest void among those before it (after Ulichney, 1993). Integers keep it the same everywhere. */
export function blueNoisePattern(): Float32Array<ArrayBuffer> {
  if (blueNoise) return blueNoise;
  blueNoise = new Float32Array(CELLS);
  const crowding = new Float64Array(CELLS).map((_, cell) => mix(0, cell) & 0xfff);
  for (let rank = 0; rank < CELLS; rank++) {
    let best = 0;
    for (let cell = 1; cell < CELLS; cell++) if (crowding[cell]! < crowding[best]!) best = cell;
    blueNoise[best] = (rank + 0.5) / CELLS;
    crowding[best] = Infinity;
    for (let y = -PUSH_REACH; y <= PUSH_REACH; y++) {
      for (let x = -PUSH_REACH; x <= PUSH_REACH; x++) {
        const cell = ((Math.floor(best / SIDE) + y + SIDE) % SIDE) * SIDE + ((best + x + SIDE) % SIDE);
        crowding[cell]! += Math.round(1e6 * Math.exp(-(x * x + y * y) / (2 * SIGMA * SIGMA)));
      }
    }
  }
  return blueNoise;
}
