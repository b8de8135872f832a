/** Integer hashes. Links and geometry depend on every bit of these, so they can never change. */

/** Combines a key with a number into a new key. */
export function mix(key: number, salt: number): number {
  let hash = (key + Math.imul(salt + 1, 0x9e3779b9)) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x21f0aaad);
  hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
  return hash ^ (hash >>> 15);
}

/** The same as `hash` in the shaders. */
export const scramble = (key: number) => mix(key, -1);

export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}
