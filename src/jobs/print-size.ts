/** The size of a picture, in pixels or on paper. */
import type { Size } from "../compute/device.ts";
import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";

export const MILLIMETRES = { mm: 1, cm: 10, in: 25.4 };
export const [DEFAULT_DPI, MAX_DPI] = [300, 4800];

export interface PrintSize extends Size {
  unit: "px" | keyof typeof MILLIMETRES;
}

const paper = (width: number, height: number, unit: PrintSize["unit"] = "mm") => ({ width, height, unit });

/** Upright. */
export const PAPERS: Record<string, PrintSize> = {
  A0: paper(841, 1189),
  A1: paper(594, 841),
  A2: paper(420, 594),
  A3: paper(297, 420),
  A4: paper(210, 297),
  A5: paper(148, 210),
  Letter: paper(8.5, 11, "in"),
  Tabloid: paper(11, 17, "in"),
  Poster: paper(24, 36, "in"),
};

export const turned = (size: PrintSize): PrintSize => ({ ...size, width: size.height, height: size.width });

/** Reads `1600x1200`, `30x40cm`, `A2` or `A2-landscape`. */
export function parsePrintSize(text: string): PrintSize {
  const [, name = "", way] = /^\s*([a-z]+\d?)(?:[\s-]+(portrait|landscape))?\s*$/i.exec(text) ?? [];
  const sheet = Object.entries(PAPERS).find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];
  if (sheet) return way?.toLowerCase() === "landscape" ? turned(sheet) : sheet;
  const [, width, firstUnit, height, unit = "px"] =
    /^(\d+(?:\.\d+)?)\s*(px|mm|cm|in)?\s*[x×]\s*(\d+(?:\.\d+)?)\s*(px|mm|cm|in)?$/.exec(text.trim().toLowerCase()) ??
    [];
  const size = { width: Number(width), height: Number(height), unit: unit as PrintSize["unit"] };
  const isWhole = unit !== "px" || (Number.isInteger(size.width) && Number.isInteger(size.height));
  if (size.width > 0 && size.height > 0 && isWhole && (firstUnit ?? unit) === unit) return size;
  throw new Refusal(
    `It must be a width and a height, as in 1600x1200, 30x40cm or 12x16in; or a paper, as in A2 or A2-landscape. The papers are ${Object.keys(PAPERS).join(", ")}.`,
  );
}

export function pixelsOf({ width, height, unit }: PrintSize, dpi = DEFAULT_DPI): Size {
  const pixels = (length: number) =>
    Math.round(unit === "px" ? length : (length * MILLIMETRES[unit] * dpi) / MILLIMETRES.in);
  const size = { width: pixels(width), height: pixels(height) };
  if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= MAX_PICTURE_SIDE) return size;
  throw new Refusal(
    `That is ${formatCount(size.width)} x ${formatCount(size.height)} pixels. The limit is 1 to ${formatCount(MAX_PICTURE_SIDE)} pixels a side.`,
  );
}

/** A pixel is as large as it is in CSS. */
export function millimetresOf({ width, height, unit }: PrintSize): Size {
  const scale = unit === "px" ? MILLIMETRES.in / 96 : MILLIMETRES[unit];
  return { width: width * scale, height: height * scale };
}
