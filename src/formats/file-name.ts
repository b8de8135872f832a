/** A file name that carries the seed, with nothing in it that a shell or a file system would read. */
export function fileStem(seed: string): string {
  const safe = [...seed.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("");
  return `kerf-${safe}`.replace(/-+/g, "-").replace(/-$/, "");
}
