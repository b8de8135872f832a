/** Line art for pen plotters: strokes only, in millimetres. */
import type { Size } from "../compute/device.ts";
import { type Bytes, utf8 } from "./bytes.ts";
import { SVG_RECIPE } from "./embedded.ts";
import { escapeMarkup } from "./markup.ts";

/** X and Y of each point in turn, from the top left corner. */
export type Stroke = number[];

const PEN_MILLIMETRES = 0.2;
/** Some readers refuse a very long attribute. */
const STROKES_PER_PATH = 500;

const brief = (value: number) => String(Number(value.toFixed(3)));

const dataOf = (stroke: Stroke) =>
  stroke.map((value, at) => `${at === 0 ? "M" : at === 2 ? "L" : " "}${brief(value)}`).join("");

export function* encodeSvg(size: Size, recipe: string, strokes: Stroke[]): Generator<Bytes> {
  const [width, height] = [brief(size.width), brief(size.height)];
  // JSON escapes all that XML forbids, but for these two.
  const text = escapeMarkup(recipe.replace(/[\ufffe\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`));
  yield utf8(`<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">
<metadata><${SVG_RECIPE} xmlns:kerf="urn:kerf">${text}</${SVG_RECIPE}></metadata>
<g fill="none" stroke="#000" stroke-width="${PEN_MILLIMETRES}" stroke-linecap="round" stroke-linejoin="round">
`);
  for (let first = 0; first < strokes.length; first += STROKES_PER_PATH)
    yield utf8(
      `<path d="${strokes
        .slice(first, first + STROKES_PER_PATH)
        .map(dataOf)
        .join("")}"/>\n`,
    );
  yield utf8("</g>\n</svg>\n");
}
