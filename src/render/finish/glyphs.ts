import atlasKernel from "../../../shaders/kernels/glyph_atlas.wgsl";
import chooseKernel from "../../../shaders/kernels/glyph_choose.wgsl";
import drawKernel from "../../../shaders/kernels/glyph_draw.wgsl";
import { GLYPH_ASPECT, GlyphChoice, Zones } from "../../../shaders/post/glyph.wgsl";
import { pack } from "../../../shaders/struct.ts";
import type { Plane, Rows, Size } from "../../compute/device.ts";
import { srgbOf } from "../../recipe/color.ts";
import { clamp } from "../../recipe/numbers.ts";
import { Refusal } from "../../recipe/refusal.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import type { Typeface } from "../shot.ts";
import { type Darkroom, pairOf, PICTURE_BYTES, windowOf } from "./darkroom.ts";

type Settings = Recipe["finish"]["glyphs"];

const SETS: Record<Settings["set"], string> = {
  ascii: String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index)),
  strokes: ".,'`-_=+:|/\\<>xX#",
  digits: "0123456789.",
};

/** Glyphs are measured at this size, whatever size they are drawn at. */
const MEASURED = { width: 8, height: 16 };
const MOST_ATLAS_TEXELS = 2 ** 22;

/** Draws some rows of a picture as glyphs. */
export type GlyphPainter = (room: Darkroom, rows: Rows) => Promise<Plane>;

function outlinesOf({ characters, set }: Settings, typeface: Typeface): number[][] {
  const wanted = [...new Set((characters.trim() || SETS[set]).normalize())].filter((character) => character.trim());
  const missing = wanted.filter((character) => !typeface.edgesOf(character));
  if (missing.length === wanted.length || (characters.trim() && missing.length > 0)) {
    throw new Refusal(
      `The font has no glyph for ${JSON.stringify(missing.slice(0, 10).join(""))}. Use other characters, or a font file that has them.`,
    );
  }
  return [[], ...wanted.flatMap((character) => (missing.includes(character) ? [] : [typeface.edgesOf(character)!]))];
}

async function atlasOf(room: Darkroom, outlines: number[][], { width, height }: Size): Promise<Plane> {
  let count = 0;
  const starts = Uint32Array.of(0, ...outlines.map((edges) => (count += edges.length / 4)));
  const edges = Float32Array.from([...outlines.flat(), 0, 0, 0, 0]);
  const coverage = room.plane({ width, height: height * outlines.length }, 4);
  const bind = {
    atlas: { glyphHeight: height },
    edges: room.upload(edges.buffer),
    starts: room.upload(starts.buffer),
    coverage,
  };
  await room.run(atlasKernel, { size: coverage, bind });
  return coverage;
}

async function zonesOf(room: Darkroom, outlines: number[][]): Promise<Zones[]> {
  const { width, height } = MEASURED;
  const sums = outlines.map(() => new Float32Array(8));
  new Float32Array(await (await atlasOf(room, outlines, MEASURED)).read()).forEach((inked, texel) => {
    const [x, y] = [texel % width, Math.floor(texel / width)];
    sums[Math.floor(y / height)]![4 * Math.floor((2 * x) / width) + Math.floor((4 * (y % height)) / height)]! += inked;
  });
  const fullest = Math.max(...sums.map((zones) => zones.reduce((a, b) => a + b) / 8), 1e-6);
  return sums
    .map((zones) => zones.map((sum) => sum / fullest))
    .map((zones) => ({ left: zones.subarray(0, 4), right: zones.subarray(4) }));
}

/** Chooses the glyphs for a whole picture from `sketch`, which is that picture at any size. `room` must outlive the painter. */
export async function layOutGlyphs(
  room: Darkroom,
  settings: Settings,
  typeface: Typeface,
  sketch: Plane,
  size: Size,
): Promise<GlyphPainter> {
  const outlines = outlinesOf(settings, typeface);
  const columns = Math.round((settings.rows * size.width) / size.height / GLYPH_ASPECT);
  const cells = { width: clamp(columns, 1, size.width), height: settings.rows };
  const paper = srgbOf(settings.paper);
  const chosen = room.plane(cells, GlyphChoice.bytes);
  await room.run(chooseKernel, {
    size: cells,
    reach: 1,
    bind: {
      source: { size: pairOf(sketch) },
      lettering: {
        ink: srgbOf(settings.ink),
        paper,
        isColored: Number(settings.mode === "color"),
        glyphCount: outlines.length,
      },
      glyphZones: room.upload(pack(Zones, await zonesOf(room, outlines))),
      picture: sketch,
      choices: chosen,
    },
  });
  const height = Math.ceil(
    Math.min(size.height / settings.rows, Math.sqrt(MOST_ATLAS_TEXELS / outlines.length / GLYPH_ASPECT)),
  );
  const glyphSize = { width: Math.ceil(GLYPH_ASPECT * height), height };
  const [choices, coverage] = [room.freeze(chosen), room.freeze(await atlasOf(room, outlines, glyphSize))];
  const page = { paper, cells: pairOf(cells), glyphSize: pairOf(glyphSize) };

  return async (stripRoom, rows) => {
    const picture = stripRoom.plane({ width: size.width, height: rows.end - rows.first }, PICTURE_BYTES);
    await stripRoom.run(drawKernel, {
      size: picture,
      bind: { window: windowOf(size, rows), page, choices, coverage, picture },
    });
    return picture;
  };
}
