/** The CPU fallback against Blender Cycles, on the same cores, with no denoiser. */
import { readFileSync } from "node:fs";
import type { Device } from "../../src/compute/device.ts";
import { readAttachments } from "../../src/formats/attachments.ts";
import { modelFile } from "../../src/jobs/exports.ts";
import type { Recipe } from "../../src/recipe/schema/recipe.ts";
import { rgbOf } from "../../src/render/film-data.ts";
import { buildScene, destroyScene } from "../../src/render/scene.ts";
import { Tracer } from "../../src/render/tracer.ts";
import { type Figure, freshFilm, inRounds, type Settings, timedRender, traceTo } from "../measure.ts";
import { race } from "../race.ts";
import { chosen, CUBES, PRESETS, REFERENCE_FOLDER, referenceScenes } from "../scenes.ts";
import { renderWithCycles } from "./run.ts";

const SIZE = { width: 256, height: 192 };
const REFERENCES = referenceScenes(
  ...["glow", "daylight", "embers", "glass", "room"],
  ...["rough-metal", "fog", "panorama", "lens"],
);
const SAMPLES = 64;
/** Of the picture that errors are taken relative to. */
const TRUTH_SAMPLES = 256;
/** A model's plastic, tinted glass and fractals are only near to the recipe's. */
const [EXACT_TOLERANCE, MODEL_TOLERANCE] = [0.015, 0.1];

async function raceOn(device: Device, tracer: Tracer, name: string, recipe: Recipe) {
  const files = await readAttachments(recipe, (file, _, read) => read(readFileSync(`${REFERENCE_FOLDER}/${file}`)));
  const model = name in REFERENCES ? undefined : await modelFile(recipe, SIZE, () => undefined);
  const theirs = renderWithCycles(recipe, SIZE, [SAMPLES, SAMPLES], { model, isRace: true });
  const shot = { ...files, recipe, scene: await buildScene(device, recipe) };
  const truth = rgbOf(await (await traceTo(TRUTH_SAMPLES, tracer, shot, freshFilm(device, SIZE))).read());
  const course = { name, truth, tolerance: name in PRESETS ? MODEL_TOLERANCE : EXACT_TOLERANCE };
  const render = (samples: number) => timedRender(device, tracer, shot, SIZE, { samples });
  return race(course, theirs, SAMPLES, render).finally(() => destroyScene(shot.scene));
}

export async function benchCycles(device: Device, { rounds, scenes }: Settings): Promise<Figure[]> {
  const tracer = new Tracer(device);
  const figures: Figure[] = [];
  for (const [name, make] of chosen({ ...REFERENCES, ...CUBES, ...PRESETS }, scenes))
    figures.push(...(await inRounds(rounds, () => raceOn(device, tracer, name, make()))));
  return figures;
}
