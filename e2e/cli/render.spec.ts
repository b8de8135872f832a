import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { decodeRgbExr, init } from "exrs";
import { decode } from "fast-png";
import { BIN, data, test } from "./kerf.ts";

const quick = ["--size", "64x48", "--samples", "4", "--backend", "cpu"];

for (const [backend, reported] of [
  ["cpu", "cpu"],
  ["gpu", "webgpu"],
]) {
  test(`an EXR holds raw radiance, and --json the statistics, on the ${backend}`, async ({ kerf }) => {
    const { status, stdout } = kerf.run(
      "render",
      data("recipes/straight-down.json"),
      "--set",
      "finish.exposure=3",
      ...quick,
      "--backend",
      backend,
      "--json",
      "-o",
      "a.exr",
    );
    expect(status).toBe(0);
    const statistics = JSON.parse(stdout);
    expect(Object.keys(statistics)).toEqual([
      "backend",
      "width",
      "height",
      "samples",
      "primitives",
      "buildSeconds",
      "renderSeconds",
      "rays",
      "boxTestsPerRay",
    ]);
    expect(statistics).toMatchObject({ backend: reported, width: 64, height: 48, samples: 4, primitives: 4 });
    await init();
    expect(new Set(decodeRgbExr(kerf.read("a.exr")).interleavedRgbPixels)).toEqual(new Set([2]));
  });
}

test("a picture reopens as its own source, on any number of threads", ({ kerf }) => {
  kerf.run(
    "render",
    "classic",
    "--seed",
    "7",
    "--set",
    "objects.0.split.stop=0.3",
    ...quick,
    "--threads",
    "1",
    "-o",
    "a.png",
  );
  kerf.run("render", "a.png", "--size", "64x48", "--backend", "cpu", "--threads", "3", "-o", "b.png");
  kerf.run("render", "a.png", "--seed", "8", ...quick, "-o", "c.png");
  expect(kerf.read("b.png").equals(kerf.read("a.png"))).toBe(true);
  expect(decode(kerf.read("c.png")).data).not.toEqual(decode(kerf.read("a.png")).data);
});

test("an export renders the same as its source", async ({ kerf }) => {
  kerf.run("export", "?seed=3", "-o", "all.json");
  expect(JSON.parse(kerf.read("all.json")).objects.every((object) => object.box ?? object.floor)).toBe(true);
  kerf.run("render", "all.json", ...quick, "-o", "a.exr");
  kerf.run("render", "--seed", "3", ...quick, "-o", "b.exr");
  await init();
  expect(decodeRgbExr(kerf.read("a.exr"))).toEqual(decodeRgbExr(kerf.read("b.exr")));
});

test("--time stops by itself, and presets are listed one a line", ({ kerf }) => {
  expect(
    JSON.parse(kerf.run("render", "--size", "32x32", "--time", "0.3", "--json", "-o", "a.png").stdout).samples,
  ).toBeGreaterThan(0);
  expect(kerf.run("presets").stdout).toMatch(/^Quarry\nClassic\n/);
});

for (const [args, message] of [
  [[data("recipes/bad-range.json")], /bad-range.json: objects\[0\].split.stop is 1.5/],
  [[data("recipes/too-many.json")], /more than 4,000,000 shapes/],
  [["quary"], /Did you mean "Quarry"/],
  [["missing.json"], /missing.json: There is no such file/],
  [["?v=1&seed=1#r=AAAA"], /link is damaged/],
  [["--set", "objects.5.split.stop=0.2"], /no item 5/],
  [["--set", "camera.fow=20"], /Did you mean "fov"/],
  [["--size", "20000x10"], /16,384 pixels a side/],
  [["-o", "a.jpg"], /must end in .png or .exr/],
  [["-o", "no/such/folder.png"], /cannot be written: no such file or directory/],
]) {
  test(`${message.source} is said in one line, and spoils nothing`, ({ kerf }) => {
    writeFileSync(join(kerf.folder, "old.png"), "old");
    const { status, stderr } = kerf.run("render", "--backend", "cpu", "-o", "old.png", ...args);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr.trim()).not.toContain("\n");
    expect([kerf.files(), String(kerf.read("old.png"))]).toEqual([["old.png"], "old"]);
  });
}

test("Ctrl-C leaves no partial file", async ({ kerf }) => {
  const child = spawn(process.execPath, [BIN, "render", "--time", "100", "--backend", "cpu", "-o", "a.png"], {
    cwd: kerf.folder,
  });
  await expect.poll(() => kerf.files().length).toBe(1);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(kerf.files()).toEqual([]);
});
