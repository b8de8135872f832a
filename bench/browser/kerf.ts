/** Kerf's side of the comparison, on the same browser's adapter. */
import { openDevice } from "../../src/compute/choose.ts";
import type { Size } from "../../src/compute/device.ts";
import { platformWith } from "../../src/compute/platforms/browser-library.ts";
import type { Recipe } from "../../src/recipe/schema/recipe.ts";
import { buildScene } from "../../src/render/scene.ts";
import { Tracer } from "../../src/render/tracer.ts";
import { timedRender } from "../measure.ts";

async function load(recipe: Recipe, size: Size): Promise<string> {
  const device = await openDevice(platformWith(), "gpu");
  const [shot, tracer] = [{ recipe, scene: await buildScene(device, recipe) }, new Tracer(device)];
  async function render(samples: number) {
    const { seconds, radiance } = await timedRender(device, tracer, shot, size, { samples });
    return { seconds, radiance: Array.from(radiance) };
  }
  Object.assign(window, { render });
  return device.description;
}

Object.assign(window, { load });
