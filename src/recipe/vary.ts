/** Recipes near a given one. */
import { valueAt, withValue } from "./edit.ts";
import { clamp } from "./numbers.ts";
import type { Recipe, Stream } from "./schema/recipe.ts";
import { type Path, settingAt } from "./schema/walk.ts";
import { shuffled } from "./shuffle.ts";
import { variedMaps } from "./vary-maps.ts";

/** What may change, by the lock that holds it still, and how far at full strength as a share of its slider. */
const SPLIT_SETTINGS: Partial<Record<Stream, Record<string, number>>> = {
  form: { stop: 0.4, jitter: 0.6, sliceJitter: 0.6, twins: 0.35, gap: 0.3, kerf: 0.25, rounding: 0.6 },
  fill: { fill: 0.35, branchFill: 0.3 },
};
const PALETTE_SETTINGS = { shift: 0.3, byBranch: 0.25, byCell: 0.15 };
const SUN_SETTINGS = { azimuth: 0.15, elevation: 0.2 };
const SCATTER_SETTINGS = { count: 0.2, spread: 0.1 };

function candidatesOf({ objects, sky, seeds }: Recipe): { path: Path; reach: number }[] {
  const under = (path: Path, settings: Record<string, number> = {}, lock?: Stream) =>
    lock && seeds[lock] !== undefined
      ? []
      : Object.entries(settings).map(([key, reach]) => ({ path: [...path, key], reach }));
  return [
    ...sky.suns.flatMap((_, index) => under(["sky", "suns", index], SUN_SETTINGS)),
    ...objects.flatMap(({ split, scatter }, index) => {
      const path = ["objects", index, split ? "split" : "scatter"];
      if (!split) return scatter ? under(path, SCATTER_SETTINGS, "layout") : [];
      return [
        ...under(path, SPLIT_SETTINGS.form, "form"),
        ...under(path, SPLIT_SETTINGS.fill, "fill"),
        ...split.outlines.flatMap((_, at) => under([...path, "outlines", at], { radius: 0.08 }, "form")),
        ...split.paint.flatMap(({ palette }, at) =>
          palette ? under([...path, "paint", at, "palette"], PALETTE_SETTINGS, "color") : [],
        ),
      ];
    }),
  ];
}

/** @param strength From 0, for the recipe itself, to 1. The stronger, the likelier a new seed too. */
export function varied(recipe: Recipe, strength: number, random: () => number): Recipe {
  const seeded = random() < 1.5 * strength ? shuffled(recipe, random) : recipe;
  const objects = seeded.objects.map((object) =>
    object.ifs && recipe.seeds.form === undefined && strength > 0
      ? { ...object, ifs: { ...object.ifs, maps: variedMaps(object.ifs, strength, random) } }
      : object,
  );
  return candidatesOf(recipe).reduce(
    (current, { path, reach }) => {
      const { min, max, step = 0.001 } = settingAt(path)!.control as { min: number; max: number; step?: number };
      const value = valueAt(current, path) as number;
      const steps = Math.round((strength * reach * (max - min) * (2 * random() - 1)) / step);
      if (steps === 0) return current;
      // A value that was typed past the slider's end may stay there.
      return withValue(
        current,
        path,
        clamp(Number((value + steps * step).toFixed(6)), Math.min(min, value), Math.max(max, value)),
      );
    },
    { ...seeded, objects },
  );
}
