import { expect, test } from "vitest";
import { mean, sum, times } from "../../test/random.ts";
import { boundsOf, overlap, shapesOf, volumeOf } from "../../test/shapes.ts";
import { generate } from "../generate/generate.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { printsOf } from "./edition.ts";
import { framesOf } from "./loop.ts";
import { parsePrintSize, pixelsOf } from "./print-size.ts";

const cube = { min: [-1, -1, -1], max: [1, 1, 1] };
const tiling = { ...cube, stop: 0, fill: 1, gap: 0, minSize: 0, maxDepth: 6 };
const loopOf = (loop, object = { split: tiling }) =>
  framesOf(parseRecipe({ objects: [object] }), loop, cube, { width: 4, height: 3 });
const numbersOf = (recipe) => [
  ...recipe.camera.position,
  ...shapesOf(recipe).flatMap(({ min, max }) => [...min, ...max]),
];

test.each([
  { kind: "turntable" },
  { kind: "slide" },
  { kind: "setting", path: ["objects", 0, "split", "gap"], from: 0, to: 0.02 },
])("the last frame of a $kind flows into the first as any other does into its next", (loop) => {
  const frames = times(40, (frame) => numbersOf(loopOf(loop)(frame / 40)));
  const steps = frames.map((frame, at) => Math.hypot(...frame.map((value, i) => value - frames[(at + 1) % 40][i])));
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(1.7 * mean(steps));
});

test.each([
  [{ split: { ...tiling, maxDepth: 3 } }, [1, 2, 4, 8, 4, 2, 1]],
  [{ ifs: { maps: [0, 1, 2].map((x) => ({ scale: 0.3, offset: [x, x * x, 0] })), maxDepth: 2 } }, [1, 3, 9, 3, 1]],
])("growth goes up level by level, and down again", (object, counts) => {
  const countAt = (phase) =>
    generate(loopOf({ kind: "growth" }, object)(phase), { mostLeaves: 99, cutsShort: true }).geometry.shapeCount;
  expect(times(50, (frame) => countAt(frame / 50)).filter((count, at, all) => count !== all[at - 1])).toEqual(counts);
});

test.each([0, 0.3, 0.77])(
  "cuts that have slid still tile the box, as a partition, and keep its mirror (phase %d)",
  (slidePhase) => {
    const recipe = { objects: [{ split: { ...tiling, slices: [2, 3], mirror: { x: true }, slide: 1, slidePhase } }] };
    const shapes = shapesOf(recipe);
    expect(sum(shapes.map(volumeOf))).toBeCloseTo(8, 4);
    expect(shapes.filter((a) => shapes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const { geometry, roots } = generate(parseRecipe(recipe));
    expect(geometry.isPartition(roots[0])).toBe(true);
    const isMirrored = (a) =>
      shapes.some(
        (b) => Math.abs(a.min[0] + b.max[0]) + Math.abs(a.min[1] - b.min[1]) + Math.abs(a.max[2] - b.max[2]) < 1e-3,
      );
    expect(shapes.filter((shape) => !isMirrored(shape)).map(boundsOf)).toEqual([]);
  },
);

test("a loop that cannot be made is refused before any frame", () => {
  expect(() => loopOf({ kind: "slide" }, { box: {} })).toThrow("need a split box");
  expect(() => loopOf({ kind: "setting", path: ["seed"], from: 0, to: 1 })).toThrow("not a numeric setting");
  expect(() => loopOf({ kind: "setting", path: ["objects", 0, "split", "stop"], from: 0, to: 2 })).toThrow(
    "between 0 and 1",
  );
});

test("no two pictures of an edition share a name, and no name leaves its folder", () => {
  const seeds = ["1", "-1", "1.0", "1-0", "a", "A", "../<b>=1+1", "", "🎲", "🎯", "x".repeat(200), "x".repeat(199)];
  const names = printsOf(seeds, [{ path: ["gap"], values: [0.1, -0.1, "0.1"] }]).map(({ name }) => name.toLowerCase());
  expect(new Set(names).size).toBe(3 * seeds.length);
  for (const name of names) expect(name).toMatch(/^kerf[\w-]{0,120}$/);
});

test("sizes on paper come to the right pixels", () => {
  const pixels = (text, dpi) => Object.values(pixelsOf(parsePrintSize(text), dpi));
  expect([
    pixels("A1"),
    pixels("a4 Landscape", 150),
    pixels("2.54 × 5.08 CM"),
    pixels("8inx10in", 100),
    pixels("12x9"),
  ]).toEqual([
    [7016, 9933],
    [1754, 1240],
    [300, 600],
    [800, 1000],
    [12, 9],
  ]);
  for (const text of ["1.5x2", "3cmx4in", "0x5", "B7", "A0x2"]) expect(() => parsePrintSize(text)).toThrow("must be");
  expect(() => pixels("A0", 600)).toThrow("16,384");
});
