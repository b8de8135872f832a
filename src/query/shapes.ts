import { objectOf } from "../generate/expand.ts";
import { generate } from "../generate/generate.ts";
import type { Box } from "../generate/geometry.ts";
import type { Material } from "../generate/materials.ts";
import type { Workshop } from "../generate/workshop.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { RecipeInput, SceneObject } from "../recipe/schema/recipe.ts";

export interface Shape {
  /** As a recipe would spell it, such as `{ sphere: { center, radius } }`. An implicit `ifs` and a turned leaf have none. */
  object?: SceneObject;
  bounds: Box;
  /** With its colours in linear RGB. */
  material: Material;
}

/** The shapes that a recipe generates. They are numbered in the order in which `kerf export` lists them. */
export class Shapes {
  /** @internal */
  readonly workshop: Workshop;
  #nodes: Int32Array;

  constructor(recipe: RecipeInput) {
    this.workshop = generate(parseRecipe(recipe));
    this.#nodes = this.workshop.geometry.shapes();
  }

  get count(): number {
    return this.#nodes.length;
  }

  at(index: number): Shape {
    const [{ geometry, materials }, node] = [this.workshop, this.#nodes[index]];
    if (node === undefined) throw new Refusal(`There is no shape ${index} among ${this.count}, counted from 0.`);
    const material = materials.list[geometry.material(node)]!;
    return {
      object: geometry.isPlaced(node) ? undefined : objectOf(geometry, node),
      bounds: geometry.corners(node),
      material,
    };
  }
}
