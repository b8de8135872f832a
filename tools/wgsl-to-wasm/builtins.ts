/** The built-in functions that map to instructions. The others are written in `polyfills.wgsl`. */
import { boolType } from "wesl/core";
import type { Assembler } from "./assembler.ts";
import { binary } from "./operators.ts";
import { Unsupported } from "./program.ts";
import { compute, isFloat, lanesOf, registerOf, signOf, type Simple, swizzle, widthOf } from "./values.ts";

type Builtin = (asm: Assembler, a: Simple, b: Simple, c: Simple) => Simple;

const onFloats =
  (instruction: string): Builtin =>
  (asm, { type, code }) => {
    if (!isFloat(type)) throw new Unsupported(`${instruction} of an integer`);
    return compute(asm, type, `(f32x4.${instruction} ${code})`);
  };

/** Vectors are blended, since V8 would branch. */
const select: Builtin = (asm, ifFalse, ifTrue, condition) =>
  registerOf(ifFalse.type) === "v128"
    ? compute(asm, ifFalse.type, `(v128.bitselect ${ifTrue.code} ${ifFalse.code} ${lanesOf(asm, condition)})`)
    : compute(asm, ifFalse.type, `(select ${ifTrue.code} ${ifFalse.code} ${condition.code})`);

/** WGSL may assume that there are no NaNs, so the one-instruction `pmin` and `pmax` will do. */
const extreme =
  (name: "min" | "max"): Builtin =>
  (asm, a, b) => {
    if (registerOf(a.type) === "i32") return select(asm, a, b, binary(asm, name === "min" ? "<" : ">", b, a));
    const instruction = isFloat(a.type) ? `f32x4.p${name}` : `i32x4.${name}_${signOf(a.type)}`;
    return compute(asm, a.type, `(${instruction} ${a.code} ${b.code})`);
  };

function dot(asm: Assembler, a: Simple, b: Simple): Simple {
  const product = binary(asm, "*", a, b);
  const terms = Array.from({ length: widthOf(a.type) }, (_, lane) => swizzle(asm, product, [lane]));
  return terms.reduce((sum, term) => binary(asm, "+", sum, term));
}

function length(asm: Assembler, a: Simple): Simple {
  const squared = dot(asm, a, a);
  return compute(asm, squared.type, `(f32x4.sqrt ${squared.code})`);
}

const REVERSED_BYTES = Uint8Array.of(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
const REVERSED_NIBBLES = Uint8Array.of(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);

/** Reverses the bytes of each lane, then looks up the reverse of each half byte. */
const reverseBits: Builtin = (asm, a) => {
  const bytes = asm.hold("v128", `(i8x16.swizzle ${lanesOf(asm, a)} ${asm.vectorConstant(REVERSED_BYTES)})`);
  const lookUp = (table: Uint8Array, nibbles: string) =>
    `(i8x16.swizzle ${asm.vectorConstant(table)} (v128.and ${nibbles} ${asm.vectorConstant(new Uint8Array(16).fill(15))}))`;
  const high = lookUp(
    REVERSED_NIBBLES.map((nibble) => nibble << 4),
    bytes,
  );
  const reversed = `(v128.or ${high} ${lookUp(REVERSED_NIBBLES, `(i32x4.shr_u ${bytes} (i32.const 4))`)})`;
  return compute(asm, a.type, a.type.kind === "vector" ? reversed : `(i32x4.extract_lane 0 ${reversed})`);
};

const [min, max] = [extreme("min"), extreme("max")];

export const builtins: Record<string, Builtin> = {
  abs: onFloats("abs"),
  ceil: onFloats("ceil"),
  floor: onFloats("floor"),
  round: onFloats("nearest"),
  sqrt: onFloats("sqrt"),
  trunc: onFloats("trunc"),
  all: (asm, a) => compute(asm, boolType, `(i32.eq (i32x4.bitmask ${lanesOf(asm, a)}) (i32.const 15))`),
  any: (asm, a) => compute(asm, boolType, `(v128.any_true ${lanesOf(asm, a)})`),
  clamp: (asm, value, low, high) => min(asm, max(asm, value, low, low), high, high),
  normalize: (asm, a) => binary(asm, "/", a, length(asm, a)),
  dot,
  length,
  max,
  min,
  reverseBits,
  select,
};
