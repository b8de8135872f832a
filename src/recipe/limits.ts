export const MAX_SHAPES = 4_000_000;
/** Cells visited while generating, whether they are drawn or not. */
export const MAX_CELLS = 16_000_000;
export const MAX_PICTURE_SIDE = 16_384;
export const MAX_SAMPLES = 1_000_000;
export const MAX_FILE_BYTES = 256 * 2 ** 20;
/** Of the recipe in a link, once inflated. */
export const MAX_LINK_BYTES = 2 ** 20;
/** Keeps every product in the ray tests within a 32-bit float. */
export const MAX_COORDINATE = 1e6;
export const MAX_RADIANCE = 1e6;
export const MAX_THREADS = 256;
export const MAX_FRAMES = 10_000;
export const MAX_FPS = 120;
