import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { decodeRgbaExr, init } from "exrs";
import { decode } from "fast-png";
import { data, test } from "./kerf.ts";

const quick = ["--size", "64x48", "--samples", "2", "--backend", "cpu"];

test("--sky lights a picture, which then names the panorama that it needs", ({ kerf }) => {
  expect(kerf.run("render", "--sky", data("panoramas/half-piz.exr"), ...quick, "-o", "a.png").stderr).toBe("");
  expect(kerf.run("render", "a.png", ...quick, "-o", "b.png").stderr).toMatch(/needs the file "half-piz.exr".*--sky/);
  copyFileSync(data("panoramas/half-piz.exr"), join(kerf.folder, "half-piz.exr"));
  kerf.run("render", "a.png", ...quick, "-o", "b.png");
  expect(kerf.read("b.png").equals(kerf.read("a.png"))).toBe(true);
  expect(kerf.run("render", "--sky", data("panoramas/rle.hdr"), ...quick, "-o", "c.png").status).toBe(0);
});

test("--palette colours the cells with the file's colours", ({ kerf }) => {
  kerf.run("export", "--palette", data("palettes/dusk.map"), "-o", "a.json");
  const reds = Object.values(JSON.parse(kerf.read("a.json")).materials).map(({ color }) =>
    Math.round(255 * (1.055 * color[0] ** (1 / 2.4) - 0.055)),
  );
  expect(reds).toEqual(expect.arrayContaining([27, 50, 240, 230, 150]));
});

test("--font draws glyphs, and a font that cannot be read is refused by name", ({ kerf }) => {
  const font = (ending) =>
    resolve(`node_modules/@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.${ending}`);
  kerf.run(
    "render",
    "--font",
    font("woff"),
    "--set",
    "finish.glyphs.rows=8",
    "--set",
    "finish.glyphs.characters=.",
    ...quick,
    "-o",
    "a.png",
  );
  const { data: bytes } = decode(kerf.read("a.png"));
  expect(bytes.filter((byte) => byte === 0).length / bytes.length).toBeGreaterThan(0.7);
  expect(kerf.run("render", "--font", font("woff2"), ...quick, "-o", "b.png").stderr).toContain(
    "WOFF2 fonts are not supported",
  );
});

test("a transparent backdrop gives both formats alpha", async ({ kerf }) => {
  for (const name of ["a.png", "a.exr"])
    kerf.run("render", "classic", "--set", "sky.backdrop=transparent", ...quick, "-o", name);
  await init();
  const alphas = (rgba) => [rgba[3], rgba[4 * (24 * 64 + 32) + 3]];
  expect([
    alphas(decode(kerf.read("a.png")).data),
    alphas(decodeRgbaExr(kerf.read("a.exr")).interleavedRgbaPixels),
  ]).toEqual([
    [0, 255],
    [0, 1],
  ]);
});

test("--noise stops when the picture is clean enough", ({ kerf }) => {
  const samplesFor = (noise) =>
    JSON.parse(
      kerf.run("render", "--noise", noise, "--size", "64x48", "--backend", "cpu", "--json", "-o", "a.png").stdout,
    ).samples;
  expect(samplesFor("0.01")).toBeGreaterThan(4 * samplesFor("0.04"));
});

test("--ifs draws an entry alone or in a scene, and names a map that runs away", ({ kerf }) => {
  const exported = (...args) => {
    expect(kerf.run("export", ...args, "-o", "out.json").stderr).toBe("");
    return JSON.parse(kerf.read("out.json")).objects;
  };
  const file = data("ifs/awkward.ifs");
  expect(exported("--ifs", file)[0].ifs.maps).toHaveLength(3);
  expect(exported("--ifs", `${file}#repeated-map.2`)[0].ifs.maps).toHaveLength(4);
  expect(exported("menger", "--ifs", `${file}#noweights`)[0]).toMatchObject({
    material: "stone",
    ifs: { maps: { length: 4 } },
  });
  const { status, stderr } = kerf.run("render", "--ifs", `${file}#runaway`, "-o", "out.png");
  expect([status, stderr]).toEqual([1, expect.stringContaining("runaway: This system has no attractor: map 1")]);
});
