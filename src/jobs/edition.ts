/** An edition: one recipe on many seeds, and perhaps many values of some settings. */
import { fileStem, safeName } from "../formats/file-name.ts";
import type { ManifestEntry, Traits } from "../formats/manifest.ts";
import { generate } from "../generate/generate.ts";
import { shapeCountOf } from "../generate/ifs/job.ts";
import { hexOf, luminanceOf } from "../recipe/color.ts";
import { formatPath, withValue } from "../recipe/edit.ts";
import { hashText } from "../recipe/hash.ts";
import { encodeLink } from "../recipe/link.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Path } from "../recipe/schema/walk.ts";

const MAX_PICTURES = 100_000;
const MAIN_COLORS = 3;

export interface Sweep {
  path: Path;
  values: unknown[];
}

/** One picture of an edition. */
export interface Print {
  seed: string;
  /** A value for each sweep. */
  values: unknown[];
  /** Without its ending. No two are the same, even where letter case does not count. */
  name: string;
}

export function checkCount(count: number): void {
  if (count > MAX_PICTURES)
    throw new Refusal(`That is ${formatCount(count)} pictures, but the limit is ${formatCount(MAX_PICTURES)}.`);
}

export function printsOf(seeds: string[], sweeps: Sweep[] = []): Print[] {
  const distinct = [...new Set(seeds)];
  checkCount(sweeps.reduce((count, { values }) => count * values.length, distinct.length));
  const choices = sweeps.reduce<unknown[][]>(
    (all, { values }) => all.flatMap((chosen) => values.map((value) => [...chosen, value])),
    [[]],
  );
  const taken = new Set<string>();
  return distinct.flatMap((seed) =>
    choices.map((values) => {
      const labels = values.map((value, at) => safeName(`${sweeps[at]!.path.at(-1)} ${JSON.stringify(value)}`));
      let name = [fileStem(seed), ...labels].join("_").slice(0, 60 + 20 * Math.min(labels.length, 3));
      // A name that only stands for its seed says which by a hash, so that it is the same in any edition.
      if (fileStem(seed) !== `kerf-${seed}`) name += `-${(hashText(seed) >>> 0).toString(36)}`;
      for (const stem = name; taken.has(name.toLowerCase().normalize());)
        name = `${stem}-${taken.size}${name.slice(stem.length)}`;
      taken.add(name.toLowerCase().normalize());
      return { seed, values, name };
    }),
  );
}

export function recipeOf(base: Recipe, { seed, values }: Print, sweeps: Sweep[] = []): Recipe {
  const swept = sweeps.reduce((recipe, { path }, at) => withValue(recipe, path, values[at]), base);
  return { ...(sweeps.length > 0 ? parseRecipe(swept) : base), seed: parseRecipe({ seed }).seed };
}

/** Shares are of the surface area of all but the floors. */
function traitsOf(recipe: Recipe): Traits {
  const workshop = generate(recipe);
  const { geometry, materials, floors } = workshop;
  const areas = new Float64Array(materials.list.length);
  for (const shape of geometry.shapes())
    if (!floors.has(shape)) areas[geometry.material(shape)]! += geometry.area(shape);
  // An implicit system counts as all its materials alike.
  for (const [shape, { paint }] of workshop.systems)
    areas.fill(geometry.area(shape) / paint.steps, paint.firstMaterial, paint.firstMaterial + paint.steps);
  const total = areas.reduce((sum, area) => sum + area, 0) || 1;
  const colors = new Map<string, number>();
  materials.list.forEach(
    ({ color }, at) => areas[at] && colors.set(hexOf(color), (colors.get(hexOf(color)) ?? 0) + areas[at]),
  );
  const shareOf = (isOne: (material: (typeof materials.list)[number]) => boolean) =>
    Number((materials.list.reduce((sum, each, at) => sum + (isOne(each) ? areas[at]! : 0), 0) / total).toFixed(3));
  return {
    shapes: shapeCountOf(workshop),
    colors: [...colors]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAIN_COLORS)
      .map(([hex]) => hex),
    glowing: shareOf(({ emission }) => luminanceOf(emission) > 0),
    metal: shareOf(({ type }) => type === "metal"),
    glass: shareOf(({ type }) => type === "glass"),
  };
}

/** @param site The address of the page that the link opens. */
export function entryOf(recipe: Recipe, print: Print, file: string, site: string, sweeps: Sweep[] = []): ManifestEntry {
  let link = null;
  try {
    link = site + encodeLink(recipe);
  } catch (error) {
    // The recipe is too long for a link. It is still inside the picture.
    if (!(error instanceof Refusal)) throw error;
  }
  const settings = Object.fromEntries(sweeps.map(({ path }, at) => [formatPath(path), print.values[at]]));
  return { file, seed: print.seed, link, settings, traits: traitsOf(recipe) };
}
