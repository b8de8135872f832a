import { expect, test } from "vitest";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { randomStream } from "../../test/random.ts";
import { scenes } from "../../test/scenes.ts";
import { generate } from "../generate/generate.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { totalsOf } from "./compare.ts";
import { Specimen } from "./specimen.ts";
import { VARIANTS } from "./variants.ts";

const size = { width: 32, height: 24 };
const recipe = parseRecipe({
  camera: { position: [3, 2, 4] },
  objects: scenes["a split box among spheres"](randomStream(1)),
});
const workshop = generate(recipe);

test.each(BACKENDS)(
  "on the %s, all variants find the same hits and shadows, and the better ones test less",
  async (backend) => {
    const totals = {};
    for (const variant of VARIANTS) {
      const specimen = new Specimen(await deviceFor(backend), workshop, variant);
      totals[variant.name] = totalsOf((await specimen.survey(recipe, size)).bytes);
      specimen.destroy();
    }
    const truth = totals["Test everything"];
    expect(truth.boxTests / truth.rays / workshop.geometry.shapeCount).toBeGreaterThan(0.9);
    expect(truth.shadows).toBeGreaterThan(100);
    for (const [name, { rays, shadows, distances }] of Object.entries(totals)) {
      expect([rays, shadows], name).toEqual([truth.rays, truth.shadows]);
      expect(distances / truth.distances, name).toBeCloseTo(1, 5);
    }
    const order = ["Kerf", "Cone hints", "Baseline", "One set of links", "Test everything"].map(
      (name) => totals[name].boxTests,
    );
    expect(order).toEqual(order.toSorted((a, b) => a - b));
  },
);

test.each(BACKENDS)("on the %s, a replay follows the tree's links from the root to the end", async (backend) => {
  const specimen = new Specimen(await deviceFor(backend), workshop, VARIANTS[1]);
  const { nodes } = specimen.tree;
  const steps = await specimen.replay(recipe, size, [0.1, 0.1]);
  const octant = steps[0].direction.reduce((bits, run, axis) => bits | (Number(run < 0) << axis), 0);
  const next = ({ node, isEntered }) => nodes[isEntered && !nodes.isLeaf(node) ? "hitLink" : "missLink"](node, octant);
  expect(steps.map(({ node }) => node)).toEqual([nodes.hitLink(0, octant), ...steps.slice(0, -1).map(next)]);
  expect(steps.at(-1).node).toBe(0);
  expect(steps.some(({ node, isEntered, leaf }) => isEntered && node === leaf)).toBe(true);
  specimen.destroy();
});
