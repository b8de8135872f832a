import { vec3 } from "gl-matrix";
import { affineOf, compose, fixedPointOf, scaling, settingsOf, stretchOf } from "./affine.ts";
import type { Vec3 } from "./color.ts";
import { turnOf } from "./map-pose.ts";
import type { Ifs } from "./schema/recipe.ts";

/** At full strength, for a map that shrinks to nothing. One that shrinks less is repeated more, so it changes less. */
const [MOST_DEGREES, MOST_GROWTH] = [100, 0.4];
/** How much of its change each map draws for itself. The rest is shared, which keeps the form orderly. */
const OWN_SHARE = 0.25;

/** Turns and resizes each map about its fixed point. A map that shrank still does, and the others are left alone. */
export function variedMaps({ maps, flat }: Ifs, strength: number, random: () => number): Ifs["maps"] {
  const draw = () => [0, 1, 2, 3].map(() => 2 * random() - 1);
  const shared = draw();
  return maps.map((settings) => {
    const map = affineOf(settings, flat);
    const [room, pivot] = [1 - stretchOf(map), fixedPointOf(map)];
    if (room < 0.01 || !pivot) return settings;
    const [x = 0, y = 0, z = 0, size = 0] = draw().map(
      (own, at) => strength * room * (OWN_SHARE * own + (1 - OWN_SHARE) * shared[at]!),
    );
    const growth = 1 + MOST_GROWTH * size;
    const angles = (flat ? [0, 0, z] : [x / 3, y, z / 3]).map((share) => MOST_DEGREES * share) as Vec3;
    const back = scaling([1, 1, 1], vec3.negate([0, 0, 0], pivot) as Vec3);
    const varied = settingsOf(compose(compose(scaling([growth, growth, growth], pivot), turnOf(angles), back), map));
    return flat ? { ...varied, z: [0, 0, 1] } : varied;
  });
}
