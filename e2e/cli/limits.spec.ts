/** Input past each limit, and disks that fail, under a cap on memory and on processor time. */
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { BIN, env, test } from "./kerf.ts";

/** Processor time does not stretch on a busy machine. The cap is for what runs away, not a measure of speed. */
const capped = (kerf, args, { limits = "", preload = [] } = {}) =>
  spawnSync(
    "sh",
    [
      "-c",
      `ulimit -t 30; ${limits} exec "$@"`,
      "sh",
      process.execPath,
      "--max-old-space-size=1024",
      ...preload,
      BIN,
      ...args,
    ],
    { cwd: kerf.folder, env, encoding: "utf8" },
  );

const listOf = (count, item) => `{"objects": [${`${item},`.repeat(count - 1)}${item}]}`;
const split = (rule) => JSON.stringify({ objects: [{ split: { stop: 0, minSize: 0, ...rule } }] });

/** Four gigabytes of spaces, in four megabytes. */
function bomb() {
  const block = deflateRawSync(Buffer.alloc(2 ** 24, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.alloc(4), ...Array(256).fill(block)]);
}

for (const [what, option, make, message] of [
  ["deep nesting", "", () => `{"objects": ${"[".repeat(1e6)}${"]".repeat(1e6)}}`, /must be an object/],
  ["a repeat past the limit on shapes", "", () => split({ maxDepth: 10, repeat: [999, 999, 999] }), /4,000,000 shapes/],
  ["cells that are never drawn", "", () => split({ maxDepth: 40, fill: 0 }), /16,000,000 cells/],
  ["a billion spheres", "", () => listOf(1000, '{"scatter": {"count": 1e6}}'), /4,000,000 spheres/],
  ["too many scatters", "", () => listOf(5000, '{"scatter": {}}'), /64 sets/],
  ["too many fractals", "", () => listOf(5000, '{"ifs": {}}'), /1,000 fractals/],
  ["millions of faults", "", () => listOf(3e6, '{"x": 1}'), /objects\[0\].x is not a setting/],
  ["too many values", "", () => listOf(2e7, "{}"), /32,000,000 values/],
  ["too many materials", "", () => JSON.stringify({ materials: { ...Array(1e5).fill({}) } }), /limit of 65,536/],
  ["a panorama that claims a huge size", "--sky", () => "#?RADIANCE\n\n-Y 900000 +X 900000\n", /but the limit/],
  ["a panorama that claims the largest size", "--sky", () => "#?RADIANCE\n\n-Y 8192 +X 16384\n", /cut short/],
  ["an endless palette", "--palette", () => "\n".repeat(5e7), /at most 4 MiB/],
  ["an endless .ifs file", "--ifs", () => `a {${"1\n".repeat(2e7)}}`, /at most 4 MiB/],
]) {
  test(`${what}: one line says why not`, ({ kerf }) => {
    const path = join(kerf.folder, "input.txt");
    writeFileSync(path, make());
    const { status, stderr } = capped(kerf, ["render", ...(option ? [option] : []), path, "-o", "a.png"]);
    rmSync(path);
    expect([status, stderr.trim().split("\n"), kerf.files()]).toEqual([1, [expect.stringMatching(message)], []]);
  });
}

test("a link that inflates to gigabytes is refused", ({ kerf }) => {
  writeFileSync(join(kerf.folder, "link"), `?v=1&seed=1#r=${bomb().toString("base64url")}`);
  // It is too long for a command's arguments.
  const preload = [
    "--import",
    'data:text/javascript,import fs from "fs"; process.argv.push(fs.readFileSync("link", "utf8"))',
  ];
  expect(capped(kerf, ["render", "-o", "a.png"], { preload }).stderr).toMatch(/^A link holds at most 1 MiB/);
});

test("a disk that fills up spoils no file, and one that is too full is known before the render", ({ kerf }) => {
  for (const name of ["a.png", "a.exr"]) writeFileSync(join(kerf.folder, name), "precious");
  const filled = capped(kerf, ["render", "--size", "400x300", "--samples", "1", "-o", "a.png"], {
    limits: "ulimit -f 16;",
  });
  expect(filled.stderr).toBe("a.png: The file cannot be written: file too large.\n");

  const nearlyFull = `data:text/javascript,import fs from "fs"; import module from "module";
    fs.promises.statfs = async () => ({ blocks: 9, bavail: 1, bsize: 4096 }); module.syncBuiltinESMExports();`;
  const { stderr } = capped(kerf, ["render", "--samples", "1000000", "-o", "a.exr"], {
    preload: ["--import", nearlyFull],
  });
  expect(stderr).toBe("a.exr: The file needs 52 MiB, and the disk has less free.\n");
  expect(kerf.files().map((name) => String(kerf.read(name)))).toEqual(["precious", "precious"]);
});
