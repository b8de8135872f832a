import { boolType, type ScalarType } from "wesl/core";
import type { Assembler } from "./assembler.ts";
import { Unsupported } from "./program.ts";
import * as values from "./values.ts";
import { compute, elementOf, isFloat, lanesOf, shapeOf, signOf, type Simple, simple, type Value } from "./values.ts";

const COMPARISONS: Record<string, string> = { "==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge" };
const ARITHMETIC: Record<string, string> = { "+": "add", "-": "sub", "*": "mul", "/": "div" };
const BITWISE: Record<string, string> = { "&": "and", "|": "or", "^": "xor" };

function compare(asm: Assembler, name: string, type: Simple["type"], a: string, b: string): Simple {
  const suffix = isFloat(type) || name === "eq" || name === "ne" ? "" : `_${signOf(type)}`;
  const lanewise = `(${shapeOf(type)}.${name}${suffix} ${a} ${b})`;
  if (type.kind === "vector" || !isFloat(type)) {
    return compute(asm, values.typeOfWidth(values.widthOf(type), boolType), lanewise);
  }
  // A branch wants the flag and a select wants the mask; the optimiser drops whichever goes unused.
  const flag = compute(asm, boolType, `(f32.${name} (f32x4.extract_lane 0 ${a}) (f32x4.extract_lane 0 ${b}))`);
  return { ...flag, mask: asm.hold("v128", lanewise) };
}

/** WebAssembly traps on x / 0 and on the lowest integer over -1. WGSL divides by 1 instead. */
function divideIntegers(asm: Assembler, operator: string, a: Simple, b: Simple): Simple {
  if (a.type.kind === "vector" || b.type.kind === "vector") throw new Unsupported("dividing integer vectors");
  const overflows = `(i32.and (i32.eq ${a.code} (i32.const 0x80000000)) (i32.eq ${b.code} (i32.const -1)))`;
  const traps = `(i32.or (i32.eqz ${b.code}) ${signOf(a.type) === "s" ? overflows : "(i32.const 0)"})`;
  const name = `${operator === "/" ? "div" : "rem"}_${signOf(a.type)}`;
  return compute(asm, a.type, `(i32.${name} ${a.code} (select (i32.const 1) ${b.code} ${traps}))`);
}

function shift(asm: Assembler, operator: string, a: Simple, b: Simple): Simple {
  if (b.type.kind === "vector" && b.known === undefined) throw new Unsupported("shifting a vector by a variable");
  const name = operator === "<<" ? "shl" : `shr_${signOf(a.type)}`;
  const bits = b.known === undefined ? b.code : `(i32.const ${b.known})`;
  return compute(asm, a.type, `(${shapeOf(a.type)}.${name} ${a.code} ${bits})`);
}

export function binary(asm: Assembler, operator: string, left: Value, right: Value): Simple {
  if ("parts" in left && left.type.kind === "matrix" && operator === "*" && right.type.kind === "vector") {
    return left.parts
      .map((column, i) => binary(asm, "*", column, values.swizzle(asm, simple(right), [i])))
      .reduce((sum, term) => binary(asm, "+", sum, term));
  }
  const [a, b] = [simple(left), simple(right)];
  if (operator === "<<" || operator === ">>") return shift(asm, operator, a, b);
  const type = b.type.kind === "vector" ? b.type : a.type;
  if (!isFloat(type) && (operator === "/" || operator === "%")) return divideIntegers(asm, operator, a, b);
  const register = values.registerOf(type);
  const [x, y] = register === "v128" ? [lanesOf(asm, a), lanesOf(asm, b)] : [a.code, b.code];
  if (COMPARISONS[operator]) return compare(asm, COMPARISONS[operator], type, x, y);
  if (BITWISE[operator]) return compute(asm, type, `(${register}.${BITWISE[operator]} ${x} ${y})`);
  if (ARITHMETIC[operator]) return compute(asm, type, `(${shapeOf(type)}.${ARITHMETIC[operator]} ${x} ${y})`);
  throw new Unsupported(`${operator} on floats`);
}

export function unary(asm: Assembler, operator: string, { type, code }: Simple): Simple {
  if (values.registerOf(type) === "v128") {
    return compute(asm, type, `(${operator === "-" ? `${shapeOf(type)}.neg` : "v128.not"} ${code})`);
  }
  if (operator === "!") return compute(asm, type, `(i32.eqz ${code})`);
  return compute(asm, type, operator === "-" ? `(i32.sub (i32.const 0) ${code})` : `(i32.xor ${code} (i32.const -1))`);
}

/** Converts each component, as `f32(x)` or `vec3u(v)` does. */
export function convert(asm: Assembler, value: Simple, element: ScalarType): Simple {
  const from = elementOf(value.type);
  const type = values.typeOfWidth(values.widthOf(value.type), element);
  const isVector = type.kind === "vector";
  if (from.scalar === element.scalar) return value;
  if (element.scalar === "bool") return binary(asm, "!=", value, values.constant(asm, value.type, []));
  const code = from.scalar === "bool" && isVector ? `(i32x4.neg ${value.code})` : value.code;
  if (isFloat(type)) {
    const sign = signOf(from);
    return compute(
      asm,
      type,
      isVector ? `(f32x4.convert_i32x4_${sign} ${code})` : `(f32x4.splat (f32.convert_i32_${sign} ${code}))`,
    );
  }
  if (!isFloat(from)) return compute(asm, type, code);
  const sign = signOf(type);
  return compute(
    asm,
    type,
    isVector ? `(i32x4.trunc_sat_f32x4_${sign} ${code})` : `(i32.trunc_sat_f32_${sign} (f32x4.extract_lane 0 ${code}))`,
  );
}

export function bitcast(asm: Assembler, value: Simple, type: Simple["type"]): Simple {
  if (values.registerOf(type) === "v128") return compute(asm, type, lanesOf(asm, value));
  return compute(asm, type, isFloat(value.type) ? `(i32x4.extract_lane 0 ${value.code})` : value.code);
}
