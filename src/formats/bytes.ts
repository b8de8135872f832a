export type Bytes = Uint8Array<ArrayBuffer>;

export const utf8 = (text: string) => new TextEncoder().encode(text);

export function joinBytes(...parts: ArrayLike<number>[]): Bytes {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    joined.set(part, end);
    end += part.length;
  }
  return joined;
}

export const startsWith = (bytes: Uint8Array, prefix: ArrayLike<number>, at = 0) =>
  Array.from(prefix).every((byte, index) => bytes[at + index] === byte);

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
