import { CYLINDER, ROUNDED_BOX, ROUNDING_STEPS, SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { AXES } from "../recipe/axes.ts";
import type { Vec3 } from "../recipe/color.ts";
import { materialNamesIn } from "../recipe/parse.ts";
import type { Recipe, SceneObject } from "../recipe/schema/recipe.ts";
import { generate, inOrderOfGeneration } from "./generate.ts";
import { familyOf, type Geometry, variantOf } from "./geometry.ts";

/** The shortest decimal that reads back as the same 32-bit float. */
function shortest(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return Number(value.toPrecision(9));
}

export function objectOf(geometry: Geometry, shape: number): SceneObject {
  const { min, max } = geometry.corners(shape);
  const variant = variantOf(geometry.kind(shape));
  const corners = () => ({ min: min.map(shortest) as Vec3, max: max.map(shortest) as Vec3 });
  const center = () => min.map((low, axis) => shortest(Math.fround((low + max[axis]!) / 2))) as Vec3;
  const side = (axis: number) => shortest(Math.fround(max[axis % 3]! - min[axis % 3]!));
  switch (familyOf(geometry.kind(shape))) {
    case SPHERE:
      return { sphere: { center: center(), radius: side(0) / 2 } };
    case CYLINDER:
      return {
        cylinder: { center: center(), radius: side(variant + 1) / 2, height: side(variant), axis: AXES[variant]! },
      };
    case ROUNDED_BOX:
      return { rounded: { ...corners(), rounding: variant / ROUNDING_STEPS } };
    default:
      return { box: corners() };
  }
}

/** A recipe that renders the same, with every split box and scatter spelt out as single shapes. */
export function expand(recipe: Recipe): Recipe {
  const { geometry, materials, objectStarts } = generate(recipe);
  const used = new Map<string, Recipe["materials"][string]>();
  const names = materials.names.map((own, index) => {
    let name = own ?? `material${index}`;
    while (own === undefined && Object.hasOwn(recipe.materials, name)) name += "_";
    return name;
  });
  const objects = inOrderOfGeneration(recipe.objects).flatMap(({ object }, at) => {
    // A floor stays a floor, so that the camera still frames the scene without it.
    if (object.ifs ?? object.floor) {
      for (const { name } of materialNamesIn(object)) used.set(name, recipe.materials[name]!);
      return object;
    }
    return Array.from(geometry.shapes(objectStarts[at], objectStarts[at + 1]), (shape) => {
      const index = geometry.material(shape);
      used.set(names[index]!, materials.list[index]!);
      return { ...objectOf(geometry, shape), material: names[index] };
    });
  });
  return { ...recipe, materials: Object.fromEntries(used), objects };
}
