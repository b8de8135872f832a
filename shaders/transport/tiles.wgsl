// With a noise target, square tiles of this side stop as one. A lone pixel cannot tell that it has missed rare paths.
const TILE_SIDE = 16u;
