/** Packs a picture of the sky, and the tables that sample it, as `lights/panorama.wgsl` reads them. */
import type { Size } from "../compute/device.ts";
import { luminanceOf } from "../recipe/color.ts";
import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { clamp } from "../recipe/numbers.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";

/** A latitude and longitude map in linear RGB, top row first. */
export interface SkyPicture extends Size {
  rgb: Float32Array;
}

export interface PackedPanorama {
  bytes: ArrayBuffer;
  size: [number, number];
  cells: [number, number];
  /** Over all directions. */
  meanLuminance: number;
}

/** What fits one default WebGPU binding beside the tables. It is the same everywhere, so the picture is too. */
const MOST_TEXELS = 15_000_000;
const MOST_CELLS = [1024, 512] as const;
/** Far above any sun, and far below where a square would overflow. */
const BRIGHTEST = 1e12;
/**
 * Bounces find the dim parts of a sky well enough, so light samples keep to what is over this share of the mean
 * (Karlík and others, 2019).
 */
const LEFT_TO_BOUNCES = 0.5;

/** A header can claim any size, so it is checked before anything is decoded. */
export function checkPanoramaSize(width: number, height: number): void {
  if (width >= 1 && height >= 1 && width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE / 2) return;
  throw new Refusal(
    `The panorama is ${width} x ${height} pixels, but the limit is ${formatCount(MAX_PICTURE_SIDE)} x ${formatCount(MAX_PICTURE_SIDE / 2)}.`,
  );
}

function halved({ width, height, rgb }: SkyPicture): SkyPicture {
  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  const sums = new Float32Array(3 * half.width * half.height);
  for (let y = 0; y < 2 * half.height; y++) {
    for (let x = 0; x < 2 * half.width; x++) {
      const from = 3 * (Math.min(y, height - 1) * width + Math.min(x, width - 1));
      for (let channel = 0; channel < 3; channel++)
        sums[3 * ((y >> 1) * half.width + (x >> 1)) + channel]! += rgb[from + channel]! / 4;
    }
  }
  return { ...half, rgb: sums };
}

/** The mean luminance over each cell of the picture as it is drawn: interpolated, so a texel spills past its edges. */
function cellLuminances({ width, height, rgb }: SkyPicture, [across, down]: [number, number]): Float64Array {
  const cells = new Float64Array(across * down);
  // Three quarters of a texel's tent lie within it, and an eighth on either side.
  const spills = [
    [-1, 0.125],
    [0, 0.75],
    [1, 0.125],
  ] as const;
  const line = new Float64Array(across);
  for (let y = 0, at = 0; y < height; y++) {
    line.fill(0);
    for (let x = 0; x < width; x++, at += 3) {
      const luminance = luminanceOf([rgb[at]!, rgb[at + 1]!, rgb[at + 2]!]);
      for (let index = 0; index < 3; index++) {
        line[Math.floor((((x + spills[index]![0] + width) % width) * across) / width)]! +=
          spills[index]![1] * luminance;
      }
    }
    for (const [step, share] of spills) {
      const row = Math.floor((clamp(y + step, 0, height - 1) * down) / height);
      line.forEach(
        (sum, column) => (cells[row * across + column]! += (share * sum * across * down) / (width * height)),
      );
    }
  }
  return cells;
}

/** Cuts the unit interval in proportion to some weights, as pairs of a start and a width. Returns their sum. */
function writeRanges(weights: Float64Array, ranges: Float32Array): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let sum = 0;
  weights.forEach((weight, index) => {
    ranges[2 * index] = sum / total;
    ranges[2 * index + 1] = Math.fround((sum += weight) / total) - ranges[2 * index]!;
  });
  return total;
}

/** It takes the picture over, and may change it. */
export function packPanorama(source: SkyPicture): PackedPanorama {
  const values = source.rgb;
  for (let at = 0; at < values.length; at++) values[at] = values[at]! > 0 ? Math.min(values[at]!, BRIGHTEST) : 0;
  let picture = source;
  while (picture.width * picture.height > MOST_TEXELS) picture = halved(picture);
  const { width, height, rgb } = picture;
  const [across, down] = [Math.min(width, MOST_CELLS[0]), Math.min(height, MOST_CELLS[1])];
  const words = new Uint32Array(2 * (width * height + down + across * down));

  const bits = new Uint32Array(rgb.buffer, rgb.byteOffset, rgb.length);
  const top21 = (at: number) => (bits[at]! + 0x200) >>> 10;
  for (let texel = 0; texel < width * height; texel++) {
    const blue = top21(3 * texel + 2);
    words[2 * texel] = (top21(3 * texel) << 11) | (blue >>> 10);
    words[2 * texel + 1] = (top21(3 * texel + 1) << 11) | (blue & 0x3ff);
  }

  const luminances = cellLuminances(picture, [across, down]);
  const solidAngleAt = (cell: number) =>
    (Math.sin((Math.PI * (Math.floor(cell / across) + 0.5)) / down) * Math.PI) / (2 * across * down);
  const meanLuminance = luminances.reduce((sum, luminance, cell) => sum + luminance * solidAngleAt(cell), 0);
  const floor = 0.01 * meanLuminance + 1e-30;
  const weights = luminances.map(
    (luminance, cell) => Math.max(luminance - LEFT_TO_BOUNCES * meanLuminance, floor) * solidAngleAt(cell),
  );
  const ranges = new Float32Array(words.buffer, 8 * width * height);
  const rowWeights = Float64Array.from({ length: down }, (_, row) =>
    writeRanges(weights.subarray(row * across, (row + 1) * across), ranges.subarray(2 * (down + row * across))),
  );
  writeRanges(rowWeights, ranges);
  return { bytes: words.buffer, size: [width, height], cells: [across, down], meanLuminance };
}
