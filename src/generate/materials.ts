import { linearOf, type Vec3 } from "../recipe/color.ts";
import { MAX_RADIANCE } from "../recipe/limits.ts";
import { PLAIN_MATERIAL } from "../recipe/plain-material.ts";
import type { MaterialSettings, Recipe } from "../recipe/schema/recipe.ts";

/** A material with its colours worked out, in linear RGB. */
export type Material = Omit<MaterialSettings, "color" | "emission" | "tint"> & {
  color: Vec3;
  emission: Vec3;
  tint: Vec3;
};

/** The same material, giving off so much more of a colour. */
export const glowing = (material: Material, color: Vec3, strength: number): Material => ({
  ...material,
  emission: material.emission.map((own, i) => Math.min(own + strength * color[i]!, MAX_RADIANCE)) as Vec3,
});

/** The materials that shapes refer to by index: the recipe's own, and the tints that palettes make of them. */
export class MaterialTable {
  readonly list: Material[] = [];
  /** The recipe's name for each one, where it has one. */
  readonly names: (string | undefined)[] = [];
  #indices = new Map<string | undefined, number>();

  constructor(private readonly named: Recipe["materials"]) {}

  add(material: Material, name?: string): number {
    this.names.push(name);
    return this.list.push(material) - 1;
  }

  /** No name means the default material. */
  indexOf(name: string | undefined): number {
    let index = this.#indices.get(name);
    if (index === undefined) {
      const settings = name === undefined ? PLAIN_MATERIAL : this.named[name]!;
      const color = settings.color
        ? linearOf(settings.color)
        : linearOf([1, 1, 1], settings.type === "glass" ? 1 : 0.8);
      index = this.add(
        { ...settings, color, emission: linearOf(settings.emission), tint: linearOf(settings.tint) },
        name,
      );
      this.#indices.set(name, index);
    }
    return index;
  }
}
