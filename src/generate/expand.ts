import { SPHERE } from "../../shaders/shapes/kinds.wgsl";
import type { Vec3 } from "../recipe/color.ts";
import type { Recipe, SceneObject } from "../recipe/schema/recipe.ts";
import { generate } from "./generate.ts";
import type { Geometry } from "./geometry.ts";

/** The shortest decimal that reads back as the same 32-bit float. */
function shortest(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return Number(value.toPrecision(9));
}

function objectOf(geometry: Geometry, shape: number): SceneObject {
  const { min, max } = geometry.corners(shape);
  if (geometry.kind(shape) !== SPHERE)
    return { box: { min: min.map(shortest) as Vec3, max: max.map(shortest) as Vec3 } };
  const center = min.map((low, axis) => shortest(Math.fround((low + max[axis]!) / 2))) as Vec3;
  return { sphere: { center, radius: shortest(Math.fround((max[0] - min[0]) / 2)) } };
}

/** A recipe that renders the same, with every generated object spelt out as single shapes. */
export function expand(recipe: Recipe): Recipe {
  const { geometry, materials } = generate(recipe);
  const used = new Map<string, Recipe["materials"][string]>();
  const names = materials.names.map((own, index) => {
    let name = own ?? `material${index}`;
    while (own === undefined && Object.hasOwn(recipe.materials, name)) name += "_";
    return name;
  });
  const objects = Array.from(geometry.shapes(), (shape) => {
    const index = geometry.material(shape);
    used.set(names[index]!, materials.list[index]!);
    return { ...objectOf(geometry, shape), material: names[index] };
  });
  return { ...recipe, materials: Object.fromEntries(used), objects };
}
