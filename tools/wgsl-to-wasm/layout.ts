import { type Type, typeToString, vecType } from "wesl/core";
import { Unsupported } from "./program.ts";

/** Sizes and offsets in bytes, by the WGSL specification's rules for host-shareable types. */
export interface Layout {
  size: number;
  align: number;
  offsets: number[];
}

export const roundUp = (value: number, multiple: number) => Math.ceil(value / multiple) * multiple;

/** The members, columns, elements or components of a type. */
export function partsOf(type: Type): Type[] {
  switch (type.kind) {
    case "struct":
      return type.members.map((member) => member.type);
    case "matrix":
      return Array<Type>(type.cols).fill(vecType(type.rows, type.elem));
    case "array":
      return Array<Type>(type.count ?? 1).fill(type.elem);
    case "vector":
      return Array<Type>(type.size).fill(type.elem);
    default:
      throw new Unsupported(`the type ${typeToString(type)}`);
  }
}

export function layoutOf(type: Type): Layout {
  if (type.kind === "scalar") return { size: 4, align: 4, offsets: [] };
  let end = 0;
  let align = 4;
  const offsets = partsOf(type).map((part) => {
    const layout = layoutOf(part);
    const offset = roundUp(end, layout.align);
    end = offset + layout.size;
    align = Math.max(align, layout.align);
    return offset;
  });
  if (type.kind === "vector") return { size: end, align: type.size === 2 ? 8 : 16, offsets };
  return { size: roundUp(end, align), align, offsets };
}

/** The distance between neighbours in an array of this type. */
export function strideOf(type: Type): number {
  const { size, align } = layoutOf(type);
  return roundUp(size, align);
}
