import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { BIN, env, test } from "./kerf.ts";

const preload = ["--import", new URL("failing-gpu.js", import.meta.url).href];
const picture = "render quarry --size 64x48 --samples 4".split(" ");

const onFailingGpu = (kerf, ...args) =>
  spawnSync(process.execPath, [...preload, BIN, ...picture, ...args], { cwd: kerf.folder, env, encoding: "utf8" });

test("a GPU that fails gives way to the CPU, and the picture is the CPU's own", ({ kerf }) => {
  const { status, stderr } = onFailingGpu(kerf, "-o", "a.png");
  expect([status, stderr]).toEqual([0, expect.stringContaining("The GPU was lost. Kerf is using the CPU.")]);
  kerf.run(...picture, "--backend", "cpu", "-o", "b.png");
  expect(kerf.read("a.png").equals(kerf.read("b.png"))).toBe(true);
});

test("a GPU that was asked for by name fails with the reason, and leaves no file", ({ kerf }) => {
  const { status, stderr } = onFailingGpu(kerf, "--backend", "gpu", "-o", "a.png");
  expect([status, stderr, kerf.files()]).toEqual([1, expect.stringContaining("The GPU was lost."), []]);
});
