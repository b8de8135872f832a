import { expect, test } from "vitest";
import { callIn } from "../test/browsers.ts";

test.each([
  ["Tint", "Chromium"],
  ["naga", "Firefox"],
])("%s, in %s, compiles every kernel, and not a broken one", async (_, browser) => {
  const result = await callIn(browser, "test/compile-all.ts", "compileAll");
  expect(result).toEqual({ count: expect.toSatisfy((count) => count > 20), faults: { broken: expect.any(String) } });
});
