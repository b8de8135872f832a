import { expect, test } from "vitest";
import { callIn } from "../../test/browsers.ts";
import stored from "../../test/data/version-1/geometry.json";
import { geometryHashes } from "../../test/geometry-hashes.ts";

// If one of these changes, people's links open as other scenes.
const expected = Object.fromEntries(Object.entries(stored).map(([name, { hash }]) => [name, hash]));

test("stored recipes keep their geometry in Node", () => {
  expect(geometryHashes()).toEqual(expected);
});

test.each(["Chromium", "Firefox"])("stored recipes keep their geometry in %s", async (browser) => {
  expect(await callIn(browser, "test/geometry-hashes.ts", "geometryHashes")).toEqual(expected);
});
