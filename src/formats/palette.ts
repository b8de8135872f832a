/**
 * Palettes, told apart by what is in them: GIMP's .gpl, Fractint's .map, .hex, Paint.NET's text,
 * a list of CSS colours, and a coolors link.
 */
import { hexOf, parseCssColor } from "../recipe/color.ts";
import { Refusal } from "../recipe/refusal.ts";
import { MAX_SWATCHES } from "../recipe/schema/paint.ts";
import { checkTextLength, decodeText } from "./text.ts";

const GIMP_HEADER = /^(GIMP Palette|(Name|Columns|Channels)\s*:)/i;
/** A `#` starts a comment unless it starts a colour. */
const COMMENT = /^(;|\/\/|\/\*.*\*\/$|#(\s|#|$))/;
/** Three numbers, and then perhaps a name. */
const BYTES = /^(-?[\d.]+)[\s,;]+(-?[\d.]+)[\s,;]+(-?[\d.]+)(?:[\s,;]|$)/;
const COOLORS = /coolors\.co\/(?:[a-z-]+\/)*?((?:[\da-f]{6}-)+[\da-f]{6})(?![\w-])/i;
/** A function with its arguments, or a word. */
const CSS_TOKEN = /[a-z]+\([^()]*\)|[^\s,;"'[\]]+/gi;

function fromBytes(numbers: string[]): string | undefined {
  const bytes = numbers.map(Number);
  if (numbers.some((text) => !/^\d{1,3}$/.test(text)) || bytes.some((byte) => byte > 255)) return undefined;
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** With no `#`, eight digits are Paint.NET's, which has alpha first. */
function fromToken(token: string): string | undefined {
  const bare = /^(?:0x)?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(token)?.[1];
  // The CSS parser would also take a short run of digits with no `#`, which is more likely a stray number.
  const color = bare ? parseCssColor(`#${bare}`) : /^[\da-f]+$/i.test(token) ? undefined : parseCssColor(token);
  return color && hexOf(color);
}

function colorsOn(line: string, isGimp: boolean): (string | undefined)[] {
  if (!line || COMMENT.test(line) || (isGimp && (line.startsWith("#") || GIMP_HEADER.test(line)))) return [];
  const coolors = COOLORS.exec(line)?.[1];
  if (coolors) return coolors.split("-").map(fromToken);
  const bytes = BYTES.exec(line);
  if (bytes && bytes[1]!.length !== 6) return [fromBytes(bytes.slice(1))];
  return isGimp ? [undefined] : (line.match(CSS_TOKEN) ?? []).map(fromToken);
}

/** Gives sRGB hex colours. */
export function parsePalette(text: string): string[] {
  checkTextLength(text);
  const isGimp = /^\s*"?GIMP Palette/i.test(text);
  const colors: string[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim().slice(0, 1 << 14);
    const found = colorsOn(line, isGimp);
    if (found.includes(undefined)) {
      throw new Refusal(
        `Line ${index + 1}, ${JSON.stringify(line.slice(0, 50))}, is not made of colours. Write each as three whole numbers from 0 to 255, as six hex digits, or as in CSS.`,
      );
    }
    if (colors.push(...(found as string[])) > MAX_SWATCHES)
      throw new Refusal(`The palette has more than the limit of ${MAX_SWATCHES} colours.`);
  }
  if (colors.length === 0) throw new Refusal("The palette has no colours.");
  return colors;
}

export const readPalette = (bytes: Uint8Array) => parsePalette(decodeText(bytes));
