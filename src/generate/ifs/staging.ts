/** Puts a system that came from a file into a scene. */
import { withValue } from "../../recipe/edit.ts";
import { parseRecipe } from "../../recipe/parse.ts";
import type { Ifs, Recipe, RecipeInput } from "../../recipe/schema/recipe.ts";
import { halfOf } from "../geometry.ts";
import { systemOf } from "./system.ts";
import { boxOf, reachOfBox, reachOfImage } from "./volume.ts";

type Maps = Pick<Ifs, "flat" | "maps">;

/** Fine enough to show the form, and coarse enough that dust can still be seen. */
const detailOf = ({ flat }: Maps) => ({ maxDepth: 1000, minSize: flat ? 0.005 : 0.012 });

const PAINT = { by: "path" as const, blend: true, swatches: ["#f6efe0", "#f8b850", "#ee6a38", "#b82848"] };

/** The system alone, framed and lit. A flat one lies on the ground, and is seen from above. */
export function showcaseOf(maps: Maps): Recipe {
  const ifs = { ...maps, ...detailOf(maps), base: [0, 0, 0] as Ifs["base"], paint: PAINT };
  const recipe = parseRecipe({
    sky: {
      color: "#b8d0ff",
      strength: 0.6,
      suns: [{ azimuth: -60, elevation: 42, color: "#ffe8cc", strength: 4.6, size: 8 }],
    },
    materials: { floor: { color: "#1c3c4c" } },
    objects: [
      { ifs: maps.flat ? { ...ifs, up: "z", thickness: 0.035 } : ifs },
      { floor: { level: 0 }, material: "floor" },
    ],
    finish: { toneMap: "aces" },
  } satisfies RecipeInput);
  const { toScene, half } = systemOf(recipe.objects[0]!.ifs!);
  const volume = reachOfBox({ min: [-half[0], -half[1], -half[2]], max: half });
  const [x, y, z] = halfOf(boxOf(reachOfImage(toScene, volume)));
  const round = (value: number) => Number(value.toPrecision(3));
  // A view of 18 degrees is 0.32 high for each unit of distance.
  const distance = 7.4 * Math.max(maps.flat ? z : Math.sqrt(y * y + 0.55 * (x * x + z * z)), 0.3);
  const [position, target] = maps.flat
    ? [
        [0, 0.97 * distance, 0.24 * distance],
        [0, 0, 0],
      ]
    : [
        [0.48 * distance, y + 0.34 * distance, 0.81 * distance],
        [0, 0.95 * y, 0],
      ];
  const minAspect = round((7.4 * (maps.flat ? x : Math.sqrt(x * x + z * z))) / distance);
  return parseRecipe({
    ...recipe,
    camera: { position: position.map(round), target: target.map(round), fov: 18, minAspect },
  });
}

/** The maps take the place of those of the scene's first system. A scene with none gets one at the origin. */
export function withSystem(recipe: Recipe, maps: Maps): Recipe {
  const at = recipe.objects.findIndex(({ ifs }) => ifs);
  const own = recipe.objects[at]?.ifs;
  const up = own?.flat === maps.flat ? own.up : "y";
  const ifs = { paint: PAINT, ...own, ...maps, ...detailOf(maps), up, frame: undefined };
  const index = at < 0 ? recipe.objects.length : at;
  const changed = parseRecipe(withValue(recipe, ["objects", index, "ifs"], ifs));
  // A system with no attractor is refused now, rather than opened.
  systemOf(changed.objects[index]!.ifs!);
  return changed;
}
