/** Nothing is left that a shell or a file system would read. */
export const safeName = (text: string) =>
  [...text.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("").replace(/^-|-$/g, "");

/** A file name that carries the seed. */
export const fileStem = (seed: string) => ["kerf", safeName(seed)].filter(Boolean).join("-");
