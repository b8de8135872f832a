import { expect } from "@playwright/test";
import { test } from "./kerf.ts";

test("stats lists the variants as JSON, with one default, and leaves out what is refused", ({ kerf }) => {
  const rows = JSON.parse(kerf.run("stats", "quarry", "--json").stdout);
  const keys = [
    "name",
    "default",
    "nodes",
    "bytes",
    "buildSeconds",
    "boxTestsPerRay",
    "boxHitsPerRay",
    "raysPerSecond",
  ];
  for (const row of rows) {
    expect(Object.keys(row)).toEqual(keys);
    expect(row.boxHitsPerRay).toBeLessThan(row.boxTestsPerRay);
    expect(row.raysPerSecond).toBeGreaterThan(0);
  }
  expect(rows.map(({ name }) => name)).not.toContain("Test everything");
  expect(rows.filter((row) => row.default)).toEqual([rows.toSorted((a, b) => a.boxTestsPerRay - b.boxTestsPerRay)[0]]);
});
