/** The implicit walk of a Menger sponge at several depths, and against the same cubes in a tree. */
import type { Device } from "../src/compute/device.ts";
import { objectOf } from "../src/generate/expand.ts";
import { FOR_TRACING, generate } from "../src/generate/generate.ts";
import type { Expansion } from "../src/generate/workshop.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { presets } from "../src/recipe/presets/index.ts";
import { thirds } from "../src/recipe/presets/lattice.ts";
import type { Recipe } from "../src/recipe/schema/recipe.ts";
import { buildScene, destroyScene } from "../src/render/scene.ts";
import { Tracer } from "../src/render/tracer.ts";
import { type Figure, inRounds, type Settings, timedRender } from "./measure.ts";

/** Matte, under a white sky, filling the view. */
const spongeAt = (maxDepth: number) =>
  parseRecipe({
    camera: { position: [2.2, 1.9, 2.8], fov: 24 },
    sky: { color: [1, 1, 1] },
    objects: [{ ifs: { maps: thirds(3, 0, 1), maxDepth } }],
  });

function listed(recipe: Recipe): Recipe {
  const { geometry } = generate(recipe, { mostLeaves: 1e6, cutsShort: true });
  return { ...recipe, objects: Array.from(geometry.shapes(), (shape) => objectOf(geometry, shape)) };
}

export function benchIfs(device: Device, { rounds, seconds }: Settings): Promise<Figure[]> {
  async function measure(recipe: Recipe, expansion: Expansion = { mostLeaves: 0 }) {
    const [scene, tracer] = [await buildScene(device, recipe, expansion), new Tracer(device)];
    const result = await timedRender(device, tracer, { recipe, scene }, { width: 256, height: 192 }, { seconds });
    destroyScene(scene);
    tracer.destroy();
    return {
      speed: result.rays / result.seconds / 1e6,
      tests: result.boxTests / result.rays,
      built: scene.buildSeconds,
    };
  }
  const cubes = listed(spongeAt(4));
  return inRounds(rounds, async () => {
    const [three, four, eight] = [await measure(spongeAt(3)), await measure(spongeAt(4)), await measure(spongeAt(8))];
    const [tree, fern] = [await measure(cubes), await measure(parseRecipe(presets.Fern))];
    const small = await measure(spongeAt(3), FOR_TRACING);
    return {
      "Depth 3, expanded as the renderer has it|million rays a second": small.speed,
      "Depth 3|million rays a second": three.speed,
      "Depth 4|million rays a second": four.speed,
      "Depth 8|million rays a second": eight.speed,
      "Depth 8|box tests a ray": eight.tests,
      "Depth 8 over depth 3|x": eight.speed / three.speed,
      "Depth 4, as 160,000 boxes in a tree|million rays a second": tree.speed,
      "Depth 4, implicit over that tree|x": four.speed / tree.speed,
      "Building depth 8|ms": 1000 * eight.built,
      "Building the Fern preset, which is expanded|ms": 1000 * fern.built,
    };
  });
}
