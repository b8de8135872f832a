import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::glyph::GlyphChoice;
import package::post::tone::{decodeSrgb, encodeSrgb};
import package::post::window::placeOf;

struct Page {
  // In sRGB.
  paper: vec3f,
  cells: vec2u,
  // Of one glyph in the atlas, in texels.
  glyphSize: vec2u,
}

@group(0) @binding(2) var<uniform> page: Page;
@group(0) @binding(3) var<storage> choices: array<GlyphChoice>;
@group(0) @binding(4) var<storage> coverage: array<f32>;
@group(0) @binding(5) var<storage, read_write> picture: array<u32>;

fn coverageAt(glyph: u32, texel: vec2i) -> f32 {
  let inside = vec2u(clamp(texel, vec2i(0), vec2i(page.glyphSize) - 1));
  return coverage[(glyph * page.glyphSize.y + inside.y) * page.glyphSize.x + inside.x];
}

@compute @workgroup_size(8, 8)
fn glyphDraw(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let place = placeOf(cell) * vec2f(page.cells);
  let choice = choices[u32(place.y) * page.cells.x + u32(place.x)];
  let point = fract(place) * vec2f(page.glyphSize) - 0.5;
  let corner = vec2i(floor(point));
  let share = fract(point);
  let inked = mix(
    mix(coverageAt(choice.glyph, corner), coverageAt(choice.glyph, corner + vec2i(1, 0)), share.x),
    mix(coverageAt(choice.glyph, corner + vec2i(0, 1)), coverageAt(choice.glyph, corner + 1), share.x),
    share.y,
  );
  picture[indexOf(cell)] = pack4x8unorm(vec4f(encodeSrgb(mix(decodeSrgb(page.paper), decodeSrgb(choice.ink), inked)), 1));
}
