import { readFileSync } from "node:fs";
import { builtInTypeface } from "../src/formats/font.ts";
import { readPanorama } from "../src/formats/panorama.ts";
import { collected } from "../src/jobs/series.ts";
import { Still } from "../src/jobs/still.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { rgbOf } from "../src/render/film-data.ts";
import { buildScene, destroyScene } from "../src/render/scene.ts";
import { deviceFor } from "./devices.ts";

export const readData = (path) => JSON.parse(readFileSync(`test/data/${path}.json`, "utf8"));

/** The panorama or the font that a recipe needs. */
export async function attachmentsFor({ sky, finish }) {
  return {
    panorama: sky?.panorama && (await readPanorama(readFileSync(`test/data/reference/${sky.panorama}`))),
    typeface: finish?.glyphs && builtInTypeface(),
  };
}

async function render(kind, backend, input, { width, height, samples, attachments, features, expansion, ...options }) {
  const device = await deviceFor(backend);
  const recipe = parseRecipe({ ...input, render: { ...input.render, samples } });
  const scene = await buildScene(device, recipe, expansion);
  Object.assign(scene.features, features);
  const shot = { recipe, scene, ...(attachments ?? (await attachmentsFor(input))) };
  const still = new Still(device, shot, { size: { width, height }, ...options });
  const strips =
    kind === "raw"
      ? (await collected(still.raw((pixels) => new Uint8Array(rgbOf(pixels).buffer)))).map(
          (bytes) => new Float32Array(bytes.slice().buffer),
        )
      : await collected(still.finished(options.bits));
  destroyScene(scene);
  return strips.flatMap((strip) => Array.from(strip));
}

/** Linear RGB, top row first. */
export const renderRaw = (backend, input, options) => render("raw", backend, input, options);

/** 8-bit sRGB and alpha. */
export const renderFinished = (backend, input, options) => render("finished", backend, input, options);

/** The mean of each square block of an RGB picture. */
export function blockMeans(values, width, block) {
  const means = Array(values.length / block ** 2).fill(0);
  values.forEach((value, at) => {
    const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    means[3 * (Math.floor(y / block) * (width / block) + Math.floor(x / block)) + (at % 3)] += value / block ** 2;
  });
  return means;
}

/**
 * How far a render is from ground truth given as block means: the worst error in a channel's mean, and the overall
 * difference between the square roots of blocks twice as wide, so that dim light counts beside the lamps.
 */
export function errorsAgainst(radiance, { width, block, mean: truth }) {
  const ours = blockMeans(radiance, width, block);
  const total = (values, channel) =>
    values.reduce((sum, value, at) => sum + (channel === undefined || at % 3 === channel ? value : 0), 0);
  const [a, b] = [ours, truth].map((means) => blockMeans(means, width / block, 2).map(Math.sqrt));
  return {
    brightness: Math.max(...[0, 1, 2].map((channel) => Math.abs(total(ours, channel) / total(truth, channel) - 1))),
    structure: total(a.map((value, at) => Math.abs(value - b[at]))) / total(b),
  };
}
