import type { Type } from "wesl/core";
import type { Assembler } from "./assembler.ts";
import { layoutOf, partsOf, strideOf } from "./layout.ts";
import { Unsupported } from "./program.ts";
import * as values from "./values.ts";
import { type Simple, simple, type Value } from "./values.ts";

interface InMemory {
  place: "memory";
  type: Type;
  address: string;
  offset: number;
}

/** Something that can be assigned to. Every call is inlined, so a pointer is simply the place it names. */
export type Place =
  | InMemory
  | { place: "locals"; type: Type; locals: Value }
  | { place: "lane"; type: Type; vector: Simple; lane: number };

export type Operand = Value | Place;

export const staticPlace = (asm: Assembler, type: Type): InMemory => ({
  place: "memory",
  type,
  address: "(i32.const 0)",
  offset: asm.reserve(layoutOf(type).size),
});

const holdsArray = (type: Type): boolean =>
  type.kind === "array" || (type.kind === "struct" && partsOf(type).some(holdsArray));

/** Arrays are indexed at run time, so they live in memory. WGSL has no recursion, so static memory will do. */
export function newVariable(asm: Assembler, type: Type): Place {
  if (holdsArray(type)) return staticPlace(asm, type);
  const locals = values.buildValue(type, (part) => ({ type: part, code: asm.local(values.registerOf(part)) }));
  return { place: "locals", type, locals };
}

export function partOf(asm: Assembler, whole: Operand, index: number): Operand {
  if (!("place" in whole)) return "parts" in whole ? whole.parts[index]! : values.swizzle(asm, whole, [index]);
  const type = partsOf(whole.type)[index]!;
  if (whole.place === "memory") return { ...whole, type, offset: whole.offset + layoutOf(whole.type).offsets[index]! };
  if (whole.place === "lane") throw new Unsupported("indexing a scalar");
  if ("parts" in whole.locals) return { place: "locals", type, locals: whole.locals.parts[index]! };
  return { place: "lane", type, vector: whole.locals, lane: index };
}

/** Indices are not clamped, as they are on a GPU: the kernels keep theirs in range. */
export function elementAt(asm: Assembler, whole: Operand, index: Simple): Operand {
  if (!("place" in whole) || whole.place !== "memory") {
    if (index.known !== undefined) return partOf(asm, whole, index.known);
    const spilled = staticPlace(asm, whole.type);
    store(asm, spilled, load(asm, whole));
    return load(asm, elementAt(asm, spilled, index));
  }
  const type = partsOf(whole.type)[0]!;
  if (index.known !== undefined) return { ...whole, type, offset: whole.offset + index.known * strideOf(type) };
  const step = `(i32.mul ${index.code} (i32.const ${strideOf(type)}))`;
  return { ...whole, type, address: asm.hold("i32", `(i32.add ${whole.address} ${step})`) };
}

function loadInstruction({ address, offset }: InMemory, type: Simple["type"]): string {
  const from = `offset=${offset} ${address}`;
  if (values.registerOf(type) === "i32") return `(i32.load ${from})`;
  return `(${values.widthOf(type) === 1 ? "v128.load32_splat" : "v128.load"} ${from})`;
}

export function load(asm: Assembler, from: Operand): Value {
  if (!("place" in from)) return from;
  if (from.place === "lane") return values.swizzle(asm, from.vector, [from.lane]);
  const { type } = from;
  if (!values.isSimpleType(type)) return { type, parts: partsOf(type).map((_, i) => load(asm, partOf(asm, from, i))) };
  if (from.place === "locals") return values.compute(asm, type, simple(from.locals).code);
  const loaded = values.compute(asm, type, loadInstruction(from, type));
  const width = values.widthOf(type);
  return width === 2 || width === 3 ? values.swizzle(asm, loaded, [0, 1, 2].slice(0, width)) : loaded;
}

function storeInMemory(asm: Assembler, { address, offset }: InMemory, { type, code }: Simple): void {
  const width = values.widthOf(type);
  if (values.registerOf(type) === "i32" || width === 4) {
    return asm.emit(`(${values.registerOf(type)}.store offset=${offset} ${address} ${code})`);
  }
  asm.emit(`(v128.store${width === 1 ? 32 : 64}_lane offset=${offset} 0 ${address} ${code})`);
  if (width === 3) asm.emit(`(v128.store32_lane offset=${offset + 8} 2 ${address} ${code})`);
}

export function store(asm: Assembler, to: Operand, value: Value): void {
  if (!("place" in to)) throw new Unsupported("assigning to a swizzle, or to a component chosen at run time");
  if ("parts" in value) return value.parts.forEach((part, i) => store(asm, partOf(asm, to, i), part));
  if (to.place === "memory") return storeInMemory(asm, to, value);
  if (to.place === "locals") return asm.assign(simple(to.locals).code, value.code);
  const last = values.widthOf(to.vector.type) - 1;
  const blend = [0, 1, 2, 3].map((lane) => (Math.min(lane, last) === to.lane ? lane + 4 : lane));
  asm.assign(to.vector.code, values.shuffle(blend, to.vector.code, values.lanesOf(asm, value)));
}
