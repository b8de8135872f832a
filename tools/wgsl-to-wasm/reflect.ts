/** Describes WGSL types to the host, so that a struct is declared once, in WGSL. */
import type { Type } from "wesl/core";
import type { Field } from "../../shaders/struct.ts";
import { layoutOf, partsOf } from "./layout.ts";

export function fieldOf(type: Type, word = 0): Field {
  if (type.kind === "scalar") return { word, scalar: type.scalar as "f32" | "u32" | "i32" };
  const { offsets } = layoutOf(type);
  const keyOf = (index: number) => (type.kind === "struct" ? type.members[index]!.name : index);
  const parts = partsOf(type).map((part, index) => [keyOf(index), fieldOf(part, word + offsets[index]! / 4)]);
  return { word, parts: Object.fromEntries(parts) as Record<string, Field> };
}

/** The TypeScript type of the value that the host supplies for a WGSL type. */
export function hostTypeOf(type: Type): string {
  if (type.kind === "scalar") return "number";
  if (type.kind !== "struct") return `ArrayLike<${hostTypeOf(partsOf(type)[0]!)}>`;
  return `{ ${type.members.map((member) => `${member.name}: ${hostTypeOf(member.type)}`).join("; ")} }`;
}
