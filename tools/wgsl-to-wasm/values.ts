/**
 * How WGSL values sit in WebAssembly.
 *
 * An integer or a bool is an i32. A vector is a v128 whose spare lanes repeat its last component,
 * and an f32 is such a vector of one component. So floats never leave the vector registers,
 * mixing them with vectors is free, and no lane ever holds a stray denormal.
 */
import { type ScalarType, type Type, vecType, type VectorType } from "wesl/core";
import type { Assembler, Register } from "./assembler.ts";
import { partsOf } from "./layout.ts";
import { Unsupported } from "./program.ts";

export interface Simple {
  type: ScalarType | VectorType;
  code: string;
  /** Set when every component is this one constant. */
  known?: number;
  /** For a bool that came from comparing floats: the same truth in all bits of a v128. */
  mask?: string;
}

export interface Composite {
  type: Type;
  parts: Value[];
}

export type Value = Simple | Composite;

export const isSimpleType = (type: Type) => type.kind === "scalar" || type.kind === "vector";
export const elementOf = (type: Simple["type"]) => (type.kind === "vector" ? type.elem : type);
export const widthOf = (type: Simple["type"]) => (type.kind === "vector" ? type.size : 1);
export const isFloat = (type: Simple["type"]) => elementOf(type).scalar === "f32";
export const registerOf = (type: Simple["type"]): Register =>
  type.kind === "vector" || isFloat(type) ? "v128" : "i32";
export const signOf = (type: Simple["type"]) => (elementOf(type).scalar === "i32" ? "s" : "u");

/** The instruction prefix for arithmetic on a type. */
export function shapeOf(type: Simple["type"]): string {
  if (isFloat(type)) return "f32x4";
  return type.kind === "vector" ? "i32x4" : "i32";
}

export function typeOfWidth(width: number, element: ScalarType): Simple["type"] {
  return width === 1 ? element : vecType(width as 2 | 3 | 4, element);
}

export function simple(value: Value | undefined): Simple {
  if (value && "code" in value) return value;
  throw new Unsupported("this operation on a struct, matrix or array");
}

export function compute(asm: Assembler, type: Simple["type"], expression: string): Simple {
  return { type, code: asm.hold(registerOf(type), expression) };
}

const padded = <Item>(items: Item[]) => [0, 1, 2, 3].map((i) => items[Math.min(i, items.length - 1)]!);

/** Builds a value of any type from its scalars and vectors, in order. */
export function buildValue(type: Type, make: (type: Simple["type"]) => Simple): Value {
  return isSimpleType(type) ? make(type) : { type, parts: partsOf(type).map((part) => buildValue(part, make)) };
}

/** Numbers that run out are taken as zeros. */
export function constant(asm: Assembler, type: Type, numbers: number[]): Value {
  const rest = [...numbers];
  return buildValue(type, (part) => {
    const lanes = Array.from({ length: widthOf(part) }, () => rest.shift() ?? 0);
    const known = lanes.every((lane) => lane === lanes[0]) ? lanes[0] : undefined;
    if (registerOf(part) === "i32") return { type: part, known, code: `(i32.const ${lanes[0]! | 0})` };
    const filled = padded(elementOf(part).scalar === "bool" ? lanes.map((lane) => -lane) : lanes);
    const code = asm.vectorConstant(isFloat(part) ? new Float32Array(filled) : new Int32Array(filled));
    return { type: part, known, code };
  });
}

/** Lanes 0 to 3 come from `a`, and 4 to 7 from `b`. */
export function shuffle(lanes: number[], a: string, b = a): string {
  const bytes = padded(lanes).flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
  return `(i8x16.shuffle ${bytes.join(" ")} ${a} ${b})`;
}

export function swizzle(asm: Assembler, vector: Simple, lanes: number[]): Simple {
  const type = typeOfWidth(lanes.length, elementOf(vector.type));
  if (registerOf(type) === "v128") return compute(asm, type, shuffle(lanes, vector.code));
  const lane = `(i32x4.extract_lane ${lanes[0]} ${vector.code})`;
  return compute(asm, type, elementOf(type).scalar === "bool" ? `(i32.and ${lane} (i32.const 1))` : lane);
}

/** The value as a v128: a scalar fills every lane. */
export function lanesOf(asm: Assembler, value: Simple): string {
  if (registerOf(value.type) === "v128") return value.code;
  const element = elementOf(value.type);
  if (value.known !== undefined) return simple(constant(asm, vecType(2, element), [value.known, value.known])).code;
  if (element.scalar !== "bool") return `(i32x4.splat ${value.code})`;
  return value.mask ?? `(i32x4.splat (i32.sub (i32.const 0) ${value.code}))`;
}

/** Joins scalars and vectors, end to end, into one vector. */
export function concatenate(asm: Assembler, type: VectorType, pieces: Simple[]): Simple {
  const [first, ...others] = pieces as [Simple, ...Simple[]];
  let joined = compute(asm, type, lanesOf(asm, first));
  let filled = widthOf(first.type);
  for (const piece of others) {
    const width = widthOf(piece.type);
    const aligned =
      width === 1 ? lanesOf(asm, piece) : shuffle([...Array<number>(filled).fill(0), 0, 1, 2], piece.code);
    const blend = [0, 1, 2, 3].map((lane) => (lane < filled ? lane : lane + 4));
    joined = compute(asm, type, shuffle(blend, joined.code, aligned));
    filled += width;
  }
  return joined;
}
