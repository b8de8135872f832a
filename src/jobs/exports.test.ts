import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import { deviceFor } from "../../test/devices.ts";
import { randomMaps } from "../../test/ifs.ts";
import { dot, randomStream, sum, times } from "../../test/random.ts";
import { renderFinished } from "../../test/render.ts";
import { readRecipeFile } from "../formats/recipe-file.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { presets } from "../recipe/presets/index.ts";
import { thirds } from "../recipe/presets/lattice.ts";
import { drawingFile, modelFile } from "./exports.ts";
import { collected } from "./series.ts";

const size = { width: 240, height: 180 };
const seed = "../<b>=1+1 </kerf:recipe> &amp; \uffff\0";
const svgOf = async (recipe) =>
  Buffer.concat(await collected(drawingFile(await deviceFor("cpu"), recipe, size, () => {}, {})));

const everything = {
  ...presets.Reliquary,
  materials: {
    ...presets.Reliquary.materials,
    tinted: { type: "glass", tint: "teal" },
    bright: { emission: [40, 2, 0] },
  },
  objects: [
    { split: { maxDepth: 5, shapes: ["box", "rounded", "sphere", "cylinder", "frame"] }, material: "tinted" },
    { ifs: { maps: randomMaps(randomStream(1), 3), maxDepth: 2 }, material: "ebony" },
    { ifs: { maps: randomMaps(randomStream(2), 3), maxDepth: 2, shape: "sphere" }, material: "mirror" },
    { box: { min: [0, 0, 0], max: [0, 1, 1] }, material: "bright" },
  ],
};

test.each([
  ["every shape and material", everything],
  [
    "an empty scene, seen straight down with no perspective",
    { camera: { position: [0, 5, 0], projection: "orthographic" } },
  ],
])("the Khronos validator has nothing against %s, and the recipe comes back", async (_, input) => {
  const recipe = parseRecipe({ ...input, seed });
  const file = await modelFile(recipe, size, () => {});
  expect((await validateBytes(file)).issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  expect(readRecipeFile(file)).toEqual(recipe);
});

test.each([
  ["a box", { box: { min: [1, 1, 1], max: [2, 3, 4] } }, 6],
  ["a sphere", { sphere: { center: [5, 0, 0], radius: 1 } }, (4 * Math.PI) / 3],
  ["a cylinder", { cylinder: { radius: 1, height: 3, axis: "x" } }, 3 * Math.PI],
  [
    "a rounded box",
    { rounded: { min: [-1, -1, -1], max: [1, 1, 1], rounding: 0.5 } },
    4 + 0.75 * Math.PI + Math.PI / 6,
  ],
  [
    "a sponge of mirrored maps",
    { ifs: { maps: thirds(3, 0, 1).map((map) => ({ ...map, x: [0, 1, 0], y: [1, 0, 0] })), maxDepth: 3 } },
    8 * (20 / 27) ** 3,
  ],
])("the triangles of %s face outward, and hold its volume", async (_, object, volume) => {
  const document = await new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .readBinary(await modelFile(parseRecipe({ objects: [object] }), size, () => {}));
  const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
  const corners = Array.from(primitive.getIndices().getArray(), (index) =>
    primitive.getAttribute("POSITION").getElement(index, []),
  );
  const cross = (a, b) => a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
  expect(
    sum(times(corners.length / 3, (at) => dot(corners[3 * at], cross(corners[3 * at + 1], corners[3 * at + 2])))) /
      6 /
      volume,
  ).toBeCloseTo(1, 2);
});

test("flat and smooth shapes never share a mesh", async () => {
  const document = await new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .readBinary(await modelFile(parseRecipe(everything), size, () => {}));
  const smoothness = (mesh) => [
    ...new Set(mesh.listPrimitives().map((each) => each.listSemantics().includes("NORMAL"))),
  ];
  expect(document.getRoot().listMeshes().map(smoothness)).toEqual([[false], [true]]);
});

test("a deep sponge is expanded as far as the limit allows, and the export says so", async () => {
  const notes = [];
  const file = await modelFile(
    parseRecipe({ objects: [{ ifs: { maps: thirds(3, 0, 1), maxDepth: 8 } }] }),
    size,
    (note) => notes.push(note),
  );
  expect(notes).toEqual([expect.stringContaining("4 levels")]);
  expect(
    (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(file))
      .getRoot()
      .listMeshes()[0]
      .listPrimitives()[0]
      .getIndices()
      .getCount(),
  ).toBe(36 * 20 ** 4);
});

const strokesIn = (svg) =>
  [...String(svg).matchAll(/<path d="([^"]*)"/g)].flatMap(([, data]) =>
    data
      .split("M")
      .slice(1)
      .map((stroke) => stroke.split(/[L ]/).map(Number)),
  );

const lengthOf = (strokes) =>
  sum(
    strokes.flatMap((xy) =>
      times(xy.length / 2 - 1, (at) => Math.hypot(xy[2 * at + 2] - xy[2 * at], xy[2 * at + 3] - xy[2 * at + 1])),
    ),
  );

const camera = { position: [3, 2.2, 4], fov: 30 };
const split = { min: [-1, -1, -1], max: [1, 1, 1], maxDepth: 6, fill: 0.55, spareDepth: 0, minSize: 0.25 };

test.each([
  ["boxes that touch", { camera, objects: [{ split: { ...split, gap: 0 } }, { floor: { size: 5 } }] }],
  [
    "boxes, with no perspective",
    { camera: { ...camera, projection: "orthographic" }, objects: [{ split: { ...split, gap: 0.08 } }] },
  ],
  [
    "round shapes",
    { camera, objects: [{ split: { ...split, gap: 0.05, shapes: ["sphere", "cylinder", "rounded"] } }] },
  ],
  [
    "a room from inside its floor's edge",
    { camera: { position: [0.3, 0, 2.5], fov: 70 }, objects: [{ split: { ...split, gap: 0.08 } }, { floor: {} }] },
  ],
])("a drawing of %s has the edges of the ID pass, and no others but creases", async (_, input) => {
  const [SCALE, recipe] = [3, parseRecipe(input)];
  const [width, height] = [SCALE * size.width, SCALE * size.height];
  async function edgesIn(view, least) {
    const pixels = await renderFinished("cpu", { ...input, finish: { view } }, { width, height, samples: 1 });
    const differs = (a, b) =>
      [0, 1, 2].some((color) => Math.abs(pixels[4 * a + color] - pixels[4 * b + color]) > least);
    return times(width * (height - 1), (at) => at).filter(
      (at) => differs(at, at + width) || ((at + 1) % width && differs(at, at + 1)),
    );
  }
  const drawn = new Set();
  for (const xy of strokesIn(await svgOf(recipe))) {
    for (let at = 2; at < xy.length; at += 2) {
      const steps = Math.ceil(2 * SCALE * Math.hypot(xy[at] - xy[at - 2], xy[at + 1] - xy[at - 1])) || 1;
      const along = (part, step) =>
        Math.floor(SCALE * (xy[at - 2 + part] + ((xy[at + part] - xy[at - 2 + part]) * step) / steps));
      times(steps + 1, (step) => drawn.add(along(1, step) * width + along(0, step)));
    }
  }
  const [ids, creases] = [await edgesIn("id", 0), await edgesIn("normal", 40)];
  const around = [-2, -1, 0, 1, 2].flatMap((down) => [-2, -1, 0, 1, 2].map((across) => down * width + across));
  const strays = (own, others) => own.filter((at) => !around.some((step) => others.has(at + step))).length / own.length;
  expect(ids.length).toBeGreaterThan(3000);
  expect(strays(ids, drawn)).toBeLessThan(0.01);
  expect(strays([...drawn], new Set([...ids, ...creases]))).toBeLessThan(0.01);
});

test("a pen draws the shared edges of a grid once, and the drawing carries its recipe as text", async () => {
  const box = (x, y) => ({ box: { min: [x, y, -1], max: [x + 1, y + 1, 0] } });
  // The view is 4 units and 180 mm high, so each of the 12 edges is 45 mm.
  const view = { position: [0, 0, 2], projection: "orthographic", fov: 90 };
  const recipe = parseRecipe({ seed, camera: view, objects: [box(-1, -1), box(0, -1), box(-1, 0), box(0, 0)] });
  const svg = await svgOf(recipe);
  expect(lengthOf(strokesIn(svg))).toBeCloseTo(12 * 45, 0);
  expect(String(svg)).toContain('width="240mm" height="180mm"');
  expect(String(svg)).not.toMatch(/<b>|[\uffff\0]/);
  expect(readRecipeFile(svg)).toEqual(recipe);
});
