/** Reads glyphs as outlines, so that Node and every browser draw the same. */
import builtInFont from "@fontsource/jetbrains-mono/files/jetbrains-mono-latin-700-normal.woff?inline";
import { type Font, type Glyph, parse } from "opentype.js/dist/opentype.mjs";
import { GLYPH_ASPECT } from "../../shaders/post/glyph.wgsl";
import { messageOf, Refusal } from "../recipe/refusal.ts";
import type { Typeface } from "../render/shot.ts";
import { startsWith, utf8 } from "./bytes.ts";

/** A cell is one em high, with the baseline this far down. */
const BASELINE = 0.82;
const CURVE_STEPS = 5;
const UNREAD_FORMATS = { wOF2: "WOFF2 fonts", ttcf: "Font collections" };

type Point = [number, number];

/** A point on a Bézier curve of any degree. */
function along(points: Point[], t: number): Point {
  if (points.length === 1) return points[0]!;
  return along(
    points.slice(1).map(([x, y], i) => [points[i]![0] * (1 - t) + x * t, points[i]![1] * (1 - t) + y * t]),
    t,
  );
}

/** Centred in the cell, and shrunk if it is too wide for it. */
function edgesOf(glyph: Glyph, font: Font): number[] {
  const width = (glyph.advanceWidth ?? 0) / font.unitsPerEm;
  const scale = Math.min(GLYPH_ASPECT / width, 1);
  const { commands } = glyph.getPath((GLYPH_ASPECT - scale * width) / 2, 0.5 + scale * (BASELINE - 0.5), scale);
  const edges: number[] = [];
  let [start, pen]: [Point, Point] = [
    [0, 0],
    [0, 0],
  ];
  const lineTo = (point: Point) => {
    if (point[1] !== pen[1]) edges.push(pen[0] / GLYPH_ASPECT, pen[1], point[0] / GLYPH_ASPECT, point[1]);
    pen = point;
  };
  for (const command of commands) {
    if (command.type === "M" || command.type === "Z") lineTo(start);
    if (command.type === "M") start = pen = [command.x, command.y];
    if (command.type === "L") lineTo([command.x, command.y]);
    if (command.type === "Q" || command.type === "C") {
      const second: Point[] = command.type === "C" ? [[command.x2, command.y2]] : [];
      const curve: Point[] = [pen, [command.x1, command.y1], ...second, [command.x, command.y]];
      for (let step = 1; step <= CURVE_STEPS; step++) lineTo(along(curve, step / CURVE_STEPS));
    }
  }
  lineTo(start);
  return edges;
}

/** The library reads a glyph only when it is asked for, so damage can show at either time. */
function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(`This is not a .ttf, .otf or .woff font that can be read: ${messageOf(error)}`);
  }
}

export function readFont(bytes: Uint8Array): Typeface {
  for (const [signature, name] of Object.entries(UNREAD_FORMATS)) {
    if (startsWith(bytes, utf8(signature)))
      throw new Refusal(`${name} are not supported. Use a .ttf, .otf or .woff file.`);
  }
  const font = refusing(() => parse(new Uint8Array(bytes).buffer));
  const outlines = new Map<string, number[] | undefined>();
  return {
    edgesOf(character) {
      if (!outlines.has(character)) {
        outlines.set(
          character,
          refusing(() => (font.charToGlyphIndex(character) ? edgesOf(font.charToGlyph(character), font) : undefined)),
        );
      }
      return outlines.get(character);
    },
  };
}

let builtIn: Typeface | undefined;

export const builtInTypeface = () =>
  (builtIn ??= readFont(Uint8Array.from(atob(builtInFont.split(",")[1]!), (char) => char.charCodeAt(0))));
