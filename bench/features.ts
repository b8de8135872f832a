/** Each feature through the library and the command line, at a usual size and at ten times that. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Device } from "../src/compute/device.ts";
import { joinBytes, utf8 } from "../src/formats/bytes.ts";
import { readPanorama } from "../src/formats/panorama.ts";
import { readRecipeFile } from "../src/formats/recipe-file.ts";
import { drawingFile, listedRecipe, modelFile } from "../src/jobs/exports.ts";
import { renderPng } from "../src/jobs/in-memory.ts";
import { collected } from "../src/jobs/series.ts";
import { parsePath, withValue } from "../src/recipe/edit.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { presets } from "../src/recipe/presets/index.ts";
import { LEAF_SHAPES } from "../src/recipe/schema/leaf.ts";
import { buildScene, destroyScene } from "../src/render/scene.ts";
import { type Figure, inRounds, type Settings } from "./measure.ts";
import { splitCube } from "./scenes.ts";

/** Gets ready, off the clock, for so many times the usual size, and gives the work to time. */
type Feature = (scale: number) => () => unknown;

const BOXES = 20_000;
const quiet = () => undefined;
const sizeAt = (scale: number) => ({ width: Math.round(400 * scale ** 0.5), height: Math.round(300 * scale ** 0.5) });

/** Each changes a matte cube. */
const LOOKS: Record<string, Record<string, unknown>> = {
  matte: {},
  mirror: { "materials.matte.type": "metal" },
  "rough metal": { "materials.matte.type": "metal", "materials.matte.roughness": 0.4 },
  glass: { "materials.matte.type": "glass" },
  "rough glass": { "materials.matte.type": "glass", "materials.matte.roughness": 0.4 },
  plastic: { "materials.matte.type": "plastic" },
  ...Object.fromEntries(LEAF_SHAPES.slice(1).map((shape) => [shape, { "objects.0.split.shapes": [shape] }])),
  gradient: { "sky.type": "gradient" },
  "daylight and sun": { "sky.type": "daylight", "sky.suns": [{}] },
  fog: { "fog.density": 0.2 },
  lens: { "camera.aperture": 0.05 },
  "no denoiser": { "finish.denoise": false },
  bloom: { "finish.bloom": 0.2 },
  "depth blur": { "finish.blur": 0.5 },
  "error diffusion": { "finish.dither.method": "diffusion" },
  "blue noise": { "finish.dither.method": "blueNoise" },
  glyphs: { "finish.glyphs.mode": "color" },
  "implicit fractal": { ...presets.Menger },
  "expanded fractal": { ...presets.Fern },
};

function libraryFeatures(device: Device): Record<string, Feature> {
  const cube = splitCube(BOXES);
  const onScene =
    (work: (recipe: typeof cube) => unknown): Feature =>
    (scale) =>
      work.bind(undefined, splitCube(scale * BOXES));
  const build = async (recipe: typeof cube) => destroyScene(await buildScene(device, recipe));
  const looks = Object.entries(LOOKS).map(([name, changes]): [string, Feature] => {
    const recipe = Object.entries(changes).reduce((all, [key, value]) => withValue(all, parsePath(key), value), cube);
    return [`PNG, ${name}`, (scale) => () => renderPng(device, recipe, { ...sizeAt(scale), samples: 4 })];
  });
  return {
    ...Object.fromEntries(looks),
    "Build, split": onScene(build),
    "Build, scatter": (scale) => () => build(parseRecipe({ objects: [{ scatter: { count: scale * BOXES } }] })),
    "Export glTF": onScene((recipe) => modelFile(recipe, sizeAt(1), quiet)),
    "Export SVG": onScene((recipe) => collected(drawingFile(device, recipe, sizeAt(1), quiet, {}))),
    "Export listed boxes": onScene(listedRecipe),
    "Import and build listed boxes"(scale) {
      const bytes = listedRecipe(splitCube(scale * BOXES));
      return () => build(readRecipeFile(bytes));
    },
    "Import a panorama"(scale) {
      const height = Math.round(1024 * scale ** 0.5);
      const head = utf8(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${2 * height}\n`);
      const bytes = joinBytes(head, new Uint8Array(8 * height * height).fill(128));
      return () => readPanorama(bytes);
    },
  };
}

function commandFeatures(folder: string): Record<string, Feature> {
  const bin = resolve("build/kerf/kerf.js");
  const command =
    (lineAt: (scale: number) => string): Feature =>
    (scale) => {
      const cwd = mkdtempSync(`${folder}/`);
      return () => execFileSync(process.execPath, [bin, ...lineAt(scale).split(" "), "--samples", "4"], { cwd });
    };
  const size = (scale: number) => Object.values(sizeAt(scale)).join("x");
  return {
    "kerf render, PNG": command((scale) => `render --size ${size(scale)} -o a.png`),
    "kerf render, EXR": command((scale) => `render --size ${size(scale)} -o a.exr`),
    "kerf batch": command((scale) => `batch --size 200x150 --seeds 1..${4 * scale} -o a`),
    "kerf animate, GIF": command((scale) => `animate --size 200x150 --frames ${4 * scale} -o a.gif`),
  };
}

export async function benchFeatures(device: Device, { rounds }: Settings): Promise<Figure[]> {
  const folder = mkdtempSync(`${tmpdir()}/kerf-features-`);
  const timed = async (work: () => unknown) => {
    const started = performance.now();
    await work();
    return performance.now() - started;
  };
  return inRounds(rounds, async () => {
    const figures: Record<string, number> = {};
    for (const [name, feature] of Object.entries({ ...libraryFeatures(device), ...commandFeatures(folder) })) {
      // The first run compiles.
      await feature(1)();
      const usual = (figures[`${name}|ms`] = await timed(feature(1)));
      figures[`${name}: at ten times the size|x`] = (await timed(feature(10))) / usual;
    }
    return figures;
  }).finally(() => rmSync(folder, { recursive: true }));
}
