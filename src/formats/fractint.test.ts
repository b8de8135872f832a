import { expect, test } from "vitest";
import { entryNamed, isFractint, parseFractint, readFractint } from "./fractint.ts";

const clean =
  "Leaf { ; fougère\n .1 .2 .3 .4 5 6 .5\n .5 0 0 .5 0 0 .5\n}\nsolid (3D) {\n .1 .2 .3 .4 .5 .6 .7 .8 .9 1 2 3\n}\n";
const all = (bytes) => readFractint(bytes).map((entry) => ({ name: entry.name, ...entry.read() }));

test("rows are read in Fractint's order", () => {
  const [leaf, solid] = all(Buffer.from(clean));
  expect(leaf).toMatchObject({
    name: "Leaf",
    flat: true,
    maps: [{ x: [0.1, 0.2, 0], y: [0.3, 0.4, 0], offset: [5, 6, 0] }, {}],
  });
  expect(solid).toMatchObject({ flat: false, maps: [{ x: [0.1, 0.2, 0.3], z: [0.7, 0.8, 0.9], offset: [1, 2, 3] }] });
});

test.each(
  Object.entries({
    "a byte order mark and CRLF": Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`),
    "CR alone": Buffer.from(clean.replaceAll("\n", "\r")),
    "a DOS code page and end mark": Buffer.from(`${clean}\x1a`, "latin1"),
    "tabs, empty lines and lower case": Buffer.from(
      clean.replaceAll(" ", "\t").replaceAll("\n", "\n\n").replace("3D", "3d"),
    ),
    "commas between numbers": Buffer.from(clean.replace(/(\d) (?=[.\d])/g, "$1, ")),
    "braces on lines of their own": Buffer.from(clean.replaceAll(" {", "\n{")),
    "rows run together": Buffer.from(clean.replace(".5\n .5", ".5 .5")),
    "a comment block, and a brace in a comment": Buffer.from(`comment {\n by me\n}\n; old { 1 }\n${clean}`),
  }),
)("a file with %s reads as a clean one does", (_, bytes) => expect(all(bytes)).toEqual(all(Buffer.from(clean))));

test.each([
  ["a {\n .5 0 0 .5 0 0\n\n .5 0 0 .5 0\n}", "Line 4: This row has 5 numbers"],
  ["a {\r\n .5 0 0 .5 O 0\r\n}", 'Line 2: "O" is not a number'],
  ["a {\n 0,5 0 0 1 0 0\n}", "Line 2: Its commas may be decimal commas"],
  ["a {\n .5 0 0 0 .5 0 0 0 .5 0 0 0 1\n}", "put (3D) after the name"],
  ["\na {\n .5 0 0 .5 0 0\nb {\n .5 0 0 .5 0 0 }", "Line 2: This entry has no closing }"],
  ["a { }", "between 1 and 256 rows"],
  ["no braces", "There is no entry here"],
])("%j is refused: %s", (text, message) => expect(() => parseFractint(text)[0].read()).toThrow(message));

test("a bad entry does not spoil the others, and a wrong name gets a suggestion", () => {
  const entries = parseFractint(`bad {\n 1 2\n${clean}`);
  expect(entryNamed(entries, "leaf").read().maps).toHaveLength(2);
  expect(() => entryNamed(entries, "soild")).toThrow("solid");
  expect(() => readFractint(Buffer.from(clean, "utf16le"))).toThrow("UTF-8");
});

test("pasted entries are told from recipes and palettes", () => {
  expect([clean, '{"seed": 1}', ":root { --a: #fff }", "a { -webkit-x: red }"].map(isFractint)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
