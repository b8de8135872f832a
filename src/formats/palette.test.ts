import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../test/arbitrary.ts";
import { Refusal } from "../recipe/refusal.ts";
import { parsePalette, readPalette } from "./palette.ts";

const DUSK = ["#1b2a41", "#32788c", "#f0c86e", "#e66e46", "#961e3c"];
const savedAs = {
  "as it is": (text) => text,
  "with a byte order mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "in capitals, with empty lines": (text) => `\n\n${text.toUpperCase().replaceAll("\n", " \n\n")}`,
};

test.each(readdirSync("test/data/palettes").flatMap((name) => Object.keys(savedAs).map((how) => [name, how])))(
  "%s, %s, gives the five colours",
  (name, how) => {
    expect(readPalette(Buffer.from(savedAs[how](readFileSync(`test/data/palettes/${name}`, "utf8"))))).toEqual(DUSK);
  },
);

test.each([
  ["https://coolors.co/palette/112233-445566?ref=x", ["#112233", "#445566"]],
  ["112233 445566 778899", ["#112233", "#445566", "#778899"]],
  ['["red", "hsl(120 100% 50%)", "#00f"]', ["#ff0000", "#00ff00", "#0000ff"]],
  [";paint.net\nFF112233", ["#112233"]],
  ["17,34,51", ["#112233"]],
])("%j is read", (text, colors) => expect(parsePalette(text)).toEqual(colors));

test.each([
  ["#112233\n0.1 0.2 0.3", /Line 2, "0.1 0.2 0.3"/],
  ["300 0 0", /Line 1/],
  ["17 34", /Line 1/],
  ["#11223", /Line 1/],
  ["GIMP Palette\n", /no colours/],
  ["red ".repeat(300), /limit of 256/],
])("%j is refused, not guessed at", (text, message) => expect(() => parsePalette(text)).toThrow(message));

test("any text gives colours or a refusal", () => {
  const pieces = fc.constantFrom(
    "rgb(",
    ")",
    "#",
    "12",
    "abcdef",
    " ",
    "\n",
    ",",
    "GIMP Palette",
    "coolors.co/",
    "-",
    "%",
    "none",
    "/",
    "color(",
  );
  const holds = (parts) => {
    try {
      expect(parsePalette(parts.join("")).join("")).toMatch(/^(#[\da-f]{6})+$/);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  };
  fc.assert(fc.property(fc.array(pieces), holds), seeded(2000));
});
