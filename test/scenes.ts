/** Lists of objects that try a tree, each made from a random stream. */
import { expand } from "../src/generate/expand.ts";
import { parseRecipe } from "../src/recipe/parse.ts";
import { times } from "./random.ts";

export const split = (changes = {}) => ({
  split: { min: [-1, -1, -1], max: [1, 1, 1], maxDepth: 9, slices: [2, 3, 5], fill: 0.5, gap: 0.02, ...changes },
});
const box = (random, size) => {
  const min = random.vector(-1, 1);
  return { box: { min, max: min.map((value) => value + random.between(0, size)) } };
};
const sphere = (random, size) => ({ sphere: { center: random.vector(-1.2, 1.2), radius: random.between(0.02, size) } });
const floor = { box: { min: [-9, -2, -9], max: [9, -1.1, 9] } };

export const listed = (objects) => expand(parseRecipe({ objects })).objects.map(({ box }) => ({ box }));

export const scenes = {
  empty: () => [],
  "one box": (random) => [{ box: { min: random.vector(-1, -0.2), max: random.vector(0.2, 1) } }],
  "one sphere": (random) => [{ sphere: { center: random.vector(-1, 1), radius: random.between(0.4, 1) } }],
  "a split box": () => [split()],
  "a split box on a floor": () => [split(), floor],
  "a split box, listed": () => listed([split(), floor]),
  "a split box among spheres": (random) => [split(), floor, ...times(40, () => sphere(random, 0.3))],
  "two split boxes that overlap": () => [
    split({ fill: 0.2 }),
    split({ min: [-0.51, -0.52, -0.53], max: [1.5, 1.4, 1.3], fill: 0.2 }),
  ],
  "a listed split box round a core": (random) => [...listed([split()]), box(random, 1)],
  "overlapping boxes and spheres": (random) => [
    ...times(150, () => box(random, 0.5)),
    ...times(50, () => sphere(random, 0.3)),
  ],
  "very large and very small shapes": (random) => [
    floor,
    ...times(6, () => box(random, 1.6)),
    ...times(300, () => sphere(random, 0.03)),
  ],
  "coincident boxes": () => times(40, () => ({ box: {} })),
  "nested boxes": () =>
    times(60, (index) => ({ box: { min: Array(3).fill(-(0.9 ** index)), max: Array(3).fill(0.9 ** index) } })),
  "coincident spheres": () => times(40, () => ({ sphere: { radius: 0.7 } })),
  "mirrored and repeated frames": () => [
    split({
      maxDepth: 3,
      shapes: ["frame", "sphere"],
      barWidth: 0.05,
      repeat: [2, 1, 1],
      mirror: { x: true, y: true },
    }),
  ],
  "flat boxes": (random) =>
    times(60, () => box(random, 1).box).map(({ min, max }, index) => ({
      box: { min, max: max.with(index % 3, min[index % 3]) },
    })),
};
