export const MAX_SHAPES = 4_000_000;
/** Cells visited while generating, whether they are drawn or not. */
export const MAX_CELLS = 16_000_000;
export const MAX_MATERIALS = 65_536;
export const MAX_FRACTALS = 1000;
export const MAX_SCATTERS = 64;
/** Of a palette or an `.ifs` file. */
export const MAX_TEXT_BYTES = 4 * 2 ** 20;
/** In a JSON file. The longest list of boxes that a file can hold has fewer. */
export const MAX_JSON_VALUES = 32_000_000;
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

/** The way back under the limits on shapes and cells, by the settings' keys and labels. */
export const HOW_TO_EASE = 'Lower maxDepth ("Depth"), or raise stop ("Split threshold") or minSize.';
