import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { needs, test } from "./kerf.ts";

test("pngcheck and OpenImageIO read a print's size, resolution, depth and passes", ({ kerf }) => {
  needs("pngcheck", "oiiotool");
  const wall = {
    camera: { position: [0, 0, 3] },
    materials: { red: { color: [0.7, 0.2, 0.1] } },
    objects: [{ box: {}, material: "red" }],
  };
  writeFileSync(join(kerf.folder, "wall.json"), JSON.stringify(wall));
  const options = ["wall.json", "--size", "2.54x5.08cm", "--dpi", "100", "--samples", "2", "--alpha"];
  kerf.run("render", ...options, "--bits", "16", "-o", "print.png");
  expect(kerf.tool("pngcheck", "-v", "print.png")).toMatch(
    /100 x 200 image, 64-bit RGB\+alpha.*sRGB.*\(100 dpi\).*No errors/s,
  );

  kerf.run("render", ...options, "-o", "print.exr");
  const pixel = (place, channels) =>
    kerf
      .tool("oiiotool", "print.exr", "--ch", channels, "--cut", `1x1+${place}`, "--printstats")
      .match(/Stats Avg: (.*) \(/)[1]
      .split(" ")
      .map(Number);
  expect(pixel("50+100", "A,Z,normal.X,normal.Y,normal.Z,albedo.R,albedo.G,albedo.B,id.X")).toEqual([
    1, 2.5, 0, 0, 1, 0.7, 0.2, 0.1, 1,
  ]);
  expect(pixel("0+0", "A,Z,id.X")).toEqual([0, 1e10, 0]);
});

test("after Ctrl-C the same command goes on, gives the unbroken picture, and clears its checkpoint", async ({
  kerf,
}) => {
  const command = ["render", "--size", "320x240", "--samples", "96", "--threads", "1", "--json", "-o"];
  const whole = JSON.parse(kerf.run(...command, "whole.png").stdout);
  const child = kerf.start(...command, "resumed.png");
  await expect.poll(() => kerf.files().length, { intervals: [20] }).toBe(2);
  await setTimeout(600 * whole.renderSeconds);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(kerf.files()).toEqual(["whole.png"]);
  expect(readdirSync(join(kerf.cache, readdirSync(kerf.cache)[0]))).toEqual(["film"]);
  kerf.run(...command, "resumed.png");
  expect(kerf.read("resumed.png").equals(kerf.read("whole.png"))).toBe(true);
  expect(readdirSync(kerf.cache)).toEqual([]);
});

test("the GNU parallel script gives the picture of one run", ({ kerf }) => {
  needs("parallel", "oiiotool");
  const options = ["classic", "--seed", "a {} $b", "--size", "64x48", "--samples", "10"];
  kerf.tool(resolve("examples/parallel.sh"), "3", "far m.exr", ...options);
  kerf.run("render", ...options, "-o", "one.exr");
  kerf.tool("oiiotool", "one.exr", "far m.exr", "--fail", "1e-4", "--diff");
  expect(kerf.files()).toEqual(["far m.exr", "one.exr"]);
});

test("merge refuses pieces that are missing, doubled, cut short or of another recipe", ({ kerf }) => {
  const piece = (shard, name, ...more) =>
    kerf.run("render", "--size", "8x6", "--samples", "4", "--shard", shard, "-o", name, ...more);
  [piece("1/2", "1.exr"), piece("2/2", "2.exr"), piece("2/2", "other.exr", "--seed", "9")].forEach(({ status }) =>
    expect(status).toBe(0),
  );
  writeFileSync(join(kerf.folder, "cut.exr"), kerf.read("2.exr").subarray(0, -5));
  expect(piece("1/2", "1.png").stderr).toContain("must end in .exr");
  expect(piece("0/2", "0.exr").stderr).toContain("from 1 to n");
  const refusals = {
    missing: [],
    doubled: ["1.exr", "2.exr"],
    "cut short": ["cut.exr"],
    "another recipe": ["other.exr"],
  };
  for (const [words, others] of Object.entries(refusals))
    expect(kerf.run("merge", "1.exr", ...others, "-o", "out.png")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
  expect(existsSync(join(kerf.folder, "out.png"))).toBe(false);
});

test("a model and a drawing reopen as their scene", ({ kerf }) => {
  const options = ["--size", "32x24", "--samples", "1", "-o"];
  kerf.run("render", "dust", "--seed", "../<b>=1+1", ...options, "direct.png");
  for (const name of ["out.glb", "out.svg"]) {
    expect(kerf.run("export", "direct.png", "-o", name).stderr).toContain("expanded to 3 levels");
    kerf.run("render", name, ...options, "again.png");
    expect(kerf.read("again.png").equals(kerf.read("direct.png"))).toBe(true);
  }
});
