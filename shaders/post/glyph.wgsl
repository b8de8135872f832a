// A glyph's cell is this wide for its height.
const GLYPH_ASPECT = 0.6;

// How much ink or light is in each of the eight zones of a cell: four down its left half, and four down its right.
struct Zones {
  left: vec4f,
  right: vec4f,
}

struct GlyphChoice {
  ink: vec3f,
  glyph: u32,
}
