import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded, validAt } from "../../test/arbitrary.ts";
import { decodeLink, encodeLink } from "./link.ts";
import { parseRecipe } from "./parse.ts";
import { openingPreset } from "./presets/index.ts";

const recipe = parseRecipe({ ...openingPreset, seed: "a+b ü" });
const link = `https://example.org/kerf/${encodeLink(recipe)}`;

test("any valid recipe survives its link", () => {
  fc.assert(
    fc.property(validAt([]), (each) => void expect(decodeLink(encodeLink(each))).toEqual(each)),
    seeded(200),
  );
});

test("a link has its version and seed in clear, and spells out only what differs from the defaults", () => {
  const [query, data] = encodeLink(
    parseRecipe({ seed: 42, camera: { fov: 40 }, objects: [{ split: { stop: 0.3, fill: 0.8 } }] }),
  ).split("#r=");
  expect(query).toBe("?v=1&seed=42");
  expect(inflateRawSync(Buffer.from(data, "base64url").subarray(4)).toString()).toBe(
    '{"objects":[{"split":{"stop":0.3}}]}',
  );
});

test("a seed alone means the opening preset", () => {
  expect(decodeLink("?seed=42&backend=cpu")).toEqual(parseRecipe({ ...openingPreset, seed: 42 }));
});

const CHATS = {
  "escapes HTML": (each) => each.replaceAll("&", "&amp;"),
  "escapes Markdown": (each) => each.replaceAll("_", "\\_"),
  "escapes the fragment": (each) => each.replace("#r=", "%23r%3D"),
  "escapes again": (each) => each.replaceAll("%", "%25"),
  "unescapes a plus sign": (each) => each.replaceAll("%2B", "+"),
  "unescapes everything": (each) => decodeURIComponent(each),
  "escapes a plus sign": (each) => each.replaceAll("+", "%2B"),
  "shows Unicode": (each) => each.replace(/(%[89A-F].)+/g, (run) => decodeURIComponent(run).normalize("NFD")),
  "trims punctuation": (each) => each.replace(/[-_.]+$/, ""),
  "adds an underscore": (each) => `${each}_`,
};

test.each(Object.keys(CHATS))("a link with any seed survives a chat program that %s", (chat) => {
  const seeds = fc.oneof(
    fc.string({ unit: "binary", maxLength: 20 }),
    fc.string({ unit: fc.constantFrom(..."a+ %25&#_é", "\ud800") }),
  );
  const holds = (seed, stop) => {
    const each = parseRecipe({ seed, objects: [{ split: { stop } }] });
    expect(decodeLink(CHATS[chat](encodeLink(each)))).toEqual(each);
  };
  fc.assert(fc.property(seeds, fc.double({ min: 0.01, max: 1, noNaN: true }), holds), seeded(400));
});

test("a seed that is typed over the one in a link is taken", () => {
  expect(decodeLink(link.replace(/seed=[^#]*/, "seed=a+b+ö")).seed).toBe("a b ö");
});

test.each([".", ").", "!", "%22", ">", "*"])("a link followed by %s still opens", (tail) => {
  expect(decodeLink(link + tail)).toEqual(recipe);
});

test("a link that is cut short, or changed in one letter, is never read as another scene", () => {
  const outcomeOf = (damaged) => {
    try {
      return JSON.stringify(decodeLink(damaged)) === JSON.stringify(recipe) ? "the same" : "another";
    } catch (error) {
      return error.message.split(":")[0];
    }
  };
  const outcomes = new Set();
  for (let end = link.indexOf("?") + 2; end < link.length; end++) outcomes.add(outcomeOf(link.slice(0, end)));
  for (let at = link.indexOf("#") + 3; at < link.length; at++)
    outcomes.add(outcomeOf(link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1)));
  outcomes.delete("the same");
  expect([...outcomes]).toEqual(["This link is damaged"]);
});

test("a link from a newer Kerf, or one that inflates past the limit, is refused", () => {
  expect(() => decodeLink(link.replace("v=1", "v=2"))).toThrow("newer Kerf");
  expect(() => decodeLink("?v=2#another-form")).toThrow("newer Kerf");
  const bomb = Buffer.concat([Buffer.alloc(4), deflateRawSync(Buffer.alloc(2 ** 26, " "))]);
  expect(() => decodeLink(`?v=1&seed=1#r=${bomb.toString("base64url")}`)).toThrow("at most 1 MiB");
});
