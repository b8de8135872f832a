/**
 * Radiance's RGBE pictures. The library for them takes a white pixel for the start of a run,
 * and leaves the rest of a file that was cut off black.
 */
import { Refusal } from "../recipe/refusal.ts";
import { checkPanoramaSize, type SkyPicture } from "../render/panorama.ts";
import { startsWith } from "./bytes.ts";

const HEADER_BYTES = 1 << 16;
const SCALES = Array.from({ length: 256 }, (_, exponent) => exponent && 2 ** (exponent - 136));

/** Fills `line` with the pixels that start at `at`, and gives where they end. Each line may have runs, or not. */
function readLine(bytes: Uint8Array, at: number, line: Uint8Array): number {
  const width = line.length / 4;
  if (width < 8 || !startsWith(bytes, [2, 2, width >> 8, width & 255], at)) {
    line.set(bytes.subarray(at, at + line.length));
    return at + line.length;
  }
  at += 4;
  for (let channel = 0; channel < 4; channel++) {
    for (let x = 0; x < width;) {
      const code = bytes[at++] ?? 0;
      const isRun = code > 128;
      const end = x + (isRun ? code - 128 : code);
      if (code === 0 || end > width) return Infinity;
      for (; x < end; x++) line[4 * x + channel] = bytes[isRun ? at : at++]!;
      if (isRun) at++;
    }
  }
  return at;
}

export function decodeRadiance(bytes: Uint8Array): SkyPicture {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, HEADER_BYTES));
  const [header, rows, columns] = /^[^]*?\n-Y\s+(\d+)\s+\+X\s+(\d+)[^\n]*\n/.exec(start) ?? [];
  if (!header)
    throw new Refusal(
      "This Radiance file has no size of the form -Y height +X width, which is the only one supported.",
    );
  if (/^FORMAT=.*xyze/im.test(header)) throw new Refusal("This Radiance file holds XYZ colours. Save it as RGB.");
  const [width, height] = [Number(columns), Number(rows)];
  checkPanoramaSize(width, height);
  const [rgb, line] = [new Float32Array(3 * width * height), new Uint8Array(4 * width)];
  for (let at = header.length, to = 0; to < rgb.length;) {
    at = readLine(bytes, at, line);
    if (at > bytes.length) throw new Error("it is cut short, damaged, or has Radiance's old kind of runs.");
    for (let from = 0; from < line.length; from += 4)
      for (let channel = 0; channel < 3; channel++)
        rgb[to++] = (line[from + channel]! + 0.5) * SCALES[line[from + 3]!]!;
  }
  return { width, height, rgb };
}
