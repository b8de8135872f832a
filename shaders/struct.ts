/** Where a value lies in a struct, in 32-bit words from its start. */
export type Field = { word: number; scalar: "f32" | "u32" | "i32" } | { word: number; parts: Record<string, Field> };

/** The layout of a WGSL struct. Importing a `.wgsl` file gives one for each struct in it. */
export interface Struct<Value = unknown> {
  bytes: number;
  field: Field;
  /** Carries the type only. */
  value?: Value;
}

/** The offset of each member in words, and the stride of an array of the struct, for loops too hot for `pack`. */
export function wordsOf<Value>({ bytes, field }: Struct<Value>): Record<keyof Value | "stride", number> {
  const members = Object.entries("parts" in field ? field.parts : {}).map(([name, { word }]) => [name, word]);
  return Object.fromEntries([...members, ["stride", bytes / 4]]) as Record<keyof Value | "stride", number>;
}

const viewsOf = (bytes: ArrayBuffer) => ({
  f32: new Float32Array(bytes),
  u32: new Uint32Array(bytes),
  i32: new Int32Array(bytes),
});

/** An array of structs as bytes. What a list leaves out at its end stays zero. */
export function pack<Value>(struct: Struct<Value>, values: readonly Value[]): ArrayBuffer {
  // WebGPU cannot bind an array of no elements.
  const bytes = new ArrayBuffer(struct.bytes * Math.max(values.length, 1));
  const views = viewsOf(bytes);
  function write(field: Field, start: number, value: unknown): void {
    if (value === undefined) return;
    if ("scalar" in field) views[field.scalar][start + field.word] = value as number;
    else for (const key in field.parts) write(field.parts[key]!, start, (value as Record<string, unknown>)[key]);
  }
  values.forEach((value, index) => write(struct.field, (index * struct.bytes) / 4, value));
  return bytes;
}

/** The structs in some bytes, with arrays for their vectors. */
export function unpack<Value>(struct: Struct<Value>, bytes: ArrayBuffer): Value[] {
  const views = viewsOf(bytes);
  function read(field: Field, start: number): unknown {
    if ("scalar" in field) return views[field.scalar][start + field.word];
    const members = Object.entries(field.parts).map(([key, part]) => [key, read(part, start)] as const);
    return 0 in field.parts ? members.map(([, value]) => value) : Object.fromEntries(members);
  }
  const length = bytes.byteLength / struct.bytes;
  return Array.from({ length }, (_, index) => read(struct.field, (index * struct.bytes) / 4) as Value);
}
