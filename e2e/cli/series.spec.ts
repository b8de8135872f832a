import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { decode } from "fast-png";
import { randomStream } from "../../test/random.ts";
import { needs, test } from "./kerf.ts";

const small = ["--size", "64x48", "--samples", "2"];
const listing = (kerf, folder) => (existsSync(join(kerf.folder, folder)) ? readdirSync(join(kerf.folder, folder)) : []);
const contentsOf = (kerf, folder) =>
  Object.fromEntries(listing(kerf, folder).map((name) => [name, kerf.read(`${folder}/${name}`).toString("base64")]));

test("a batch that is killed at random leaves no damaged file, and reruns complete it", async ({ kerf }) => {
  const [random, command] = [randomStream(1), ["batch", "--seeds", "1..40", ...small, "--json", "-o"]];
  const pictures = () => listing(kerf, "killed").filter((name) => name.endsWith(".png"));
  for (let kills = 0; kills < 3; kills++) {
    const [before, child] = [pictures().length, kerf.start(...command, "killed")];
    const exited = once(child, "exit");
    await expect.poll(() => pictures().length, { intervals: [5] }).toBeGreaterThan(before);
    await setTimeout(random.between(0, 60));
    child.kill("SIGKILL");
    await exited;
    for (const name of pictures()) expect(decode(kerf.read(`killed/${name}`), { checkCrc: true }).width).toBe(64);
  }
  const done = pictures().length;
  expect(JSON.parse(kerf.run(...command, "killed").stdout)).toEqual({ pictures: 40, rendered: 40 - done });
  kerf.run(...command, "whole");
  expect(contentsOf(kerf, "killed")).toEqual(contentsOf(kerf, "whole"));

  writeFileSync(join(kerf.folder, "whole/kerf-2.png"), kerf.read("whole/kerf-2.png").subarray(0, -30));
  expect(JSON.parse(kerf.run(...command, "whole").stdout).rendered).toBe(1);
  expect(
    JSON.parse(
      kerf.run("batch", "--seeds", "1..2", ...small, "--set", "finish.exposure=1", "--json", "-o", "whole").stdout,
    ).rendered,
  ).toBe(2);
});

test("a swept edition's shards merge into the whole, whose links and seeds are right and stay text", ({ kerf }) => {
  const command = ["batch", "--seeds", "7,../<b>=1+1", "--sweep", "objects.0.split.stop=0.2..0.4:3", ...small];
  kerf.run(...command, "-o", "whole");
  for (const index of [1, 2]) kerf.run(...command, "--shard", `${index}/2`, "-o", `part${index}`);
  expect(kerf.run("merge", "part1", "-o", "merged").stderr).toContain("missing: 2");
  kerf.run("merge", "part2", "part1", "-o", "merged");
  expect(contentsOf(kerf, "merged")).toEqual(contentsOf(kerf, "whole"));
  expect(kerf.files()).toEqual(["merged", "part1", "part2", "whole"]);

  const { pictures } = JSON.parse(kerf.read("whole/manifest.json"));
  expect(pictures.map(({ seed, settings }) => [seed, ...Object.values(settings)]).slice(2, 5)).toEqual([
    ["7", 0.4],
    ["../<b>=1+1", 0.2],
    ["../<b>=1+1", 0.3],
  ]);
  const { link, file, traits } = pictures[4];
  expect(JSON.parse(kerf.run("render", link, "--size", "64x48", "--json", "-o", "linked.png").stdout).primitives).toBe(
    traits.shapes,
  );
  expect(kerf.read("linked.png").equals(kerf.read(`whole/${file}`))).toBe(true);
  expect(String(kerf.read("whole/contact-sheet.html"))).not.toContain("<b>");
});

test("ffprobe reads loops of every format, of an odd size too, and shards merge into the same GIF", ({ kerf }) => {
  needs("ffprobe");
  const command = ["animate", "--size", "65x49", "--samples", "2", "--frames", "6", "--fps", "30"];
  const probe = (name) =>
    kerf
      .tool(
        "ffprobe",
        ..."-v error -count_frames -of csv=p=0 -show_entries stream=codec_name,width,height,nb_read_frames:format=duration".split(
          " ",
        ),
        name,
      )
      .split(/\s+/, 2);
  const loops = { "a.mp4": "turntable", "a.webm": "growth", "a.gif": "objects.0.split.gap=0..0.05" };
  for (const [name, loop] of Object.entries(loops))
    expect(kerf.run(...command, "--loop", loop, "-o", name).stderr).toBe("");
  expect(Object.keys(loops).map(probe)).toEqual(
    ["h264,66,50,6", "vp9,66,50,6", "gif,65,49,6"].map((stream) => [stream, "0.200000"]),
  );

  for (const index of [1, 2]) kerf.run(...command, "--loop", loops["a.gif"], "--shard", `${index}/2`, "-o", "frames");
  expect(listing(kerf, "frames").filter((name) => /^frame-000[1-6]\.png$/.test(name))).toHaveLength(6);
  expect(kerf.run("animate", "--frames", "5", "-o", "frames").stderr).toContain("frames of a longer loop");
  kerf.run("merge", "frames", "-o", "merged.gif");
  expect(kerf.read("merged.gif").equals(kerf.read("a.gif"))).toBe(true);

  // The first frame of a turntable is the still picture, in its own colours.
  kerf.run("render", "--size", "66x50", "--samples", "2", "-o", "still.png");
  kerf.tool("ffmpeg", "-i", "a.mp4", "-frames:v", "1", "first.png");
  const meanOf = (name, color) =>
    decode(kerf.read(name)).data.reduce((sum, value, at) => sum + (at % 3 === color ? value : 0), 0) / (66 * 50);
  for (const color of [0, 1, 2])
    expect(Math.abs(meanOf("first.png", color) - meanOf("still.png", color))).toBeLessThan(3);
});
