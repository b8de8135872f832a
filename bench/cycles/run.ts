import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Size } from "../../src/compute/device.ts";
import { expand } from "../../src/generate/expand.ts";
import { linearOf } from "../../src/recipe/color.ts";
import type { Recipe } from "../../src/recipe/schema/recipe.ts";
import { REFERENCE_FOLDER } from "../scenes.ts";

export const cyclesVersion = () => execFileSync("blender", ["--version"], { encoding: "utf8" }).split("\n")[0]!;

interface Options {
  sphereDetail?: number;
  /** A glTF to import, in the place of the recipe's objects and camera. */
  model?: Uint8Array;
  /** Whether to give the model's metals Kerf's plainer shading. */
  isRace?: boolean;
}

/** Renders with Cycles once for each sample count. The radiance is linear RGB, top row first. */
export function renderWithCycles(
  recipe: Recipe,
  size: Size,
  sampleCounts: number[],
  { sphereDetail = 5, model, isRace = false }: Options,
) {
  const folder = mkdtempSync(join(tmpdir(), "kerf-cycles-"));
  try {
    const renders = sampleCounts.map((samples, index) => ({
      samples,
      seed: Math.floor(Math.random() * 1e6),
      file: join(folder, String(index)),
    }));
    const { sky, fog } = recipe;
    const panorama = sky.panorama && resolve(REFERENCE_FOLDER, sky.panorama);
    const plain = {
      ...expand(model ? { ...recipe, objects: [] } : recipe),
      sky: { ...sky, panorama, color: linearOf(sky.color) },
      fog: { ...fog, color: linearOf(fog.color) },
    };
    const modelPath = model && join(folder, "model.glb");
    if (modelPath) writeFileSync(modelPath, model);
    writeFileSync(
      join(folder, "job.json"),
      JSON.stringify({ recipe: plain, size, renders, sphereDetail, isRace, model: modelPath }),
    );
    const args = [
      "-b",
      "--factory-startup",
      "--python-exit-code",
      "1",
      "-P",
      "bench/cycles/render.py",
      "--",
      join(folder, "job.json"),
    ];
    const log = execFileSync("blender", args, { encoding: "utf8", maxBuffer: 2 ** 28 });
    const importSeconds = Number(/^imported: (\S+)/m.exec(log)?.[1]);
    return [...log.matchAll(/^seconds: (\S+)/gm)].map(([, seconds], index) => {
      const rgba = new Float32Array(new Uint8Array(readFileSync(renders[index]!.file)).buffer);
      const radiance = new Float32Array(3 * size.width * size.height).map((_, at) => {
        const [pixel, channel] = [Math.floor(at / 3), at % 3];
        const row = size.height - 1 - Math.floor(pixel / size.width);
        return rgba[4 * (row * size.width + (pixel % size.width)) + channel]!;
      });
      return { seconds: Number(seconds), samples: renders[index]!.samples, radiance, importSeconds };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
