// For each cell of the grid, the glyph that is most like the picture there, in brightness and in shape.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::math::vector::{largest, luminance};
import package::post::footprint::{footprintOf, shareOf, sourceIndex};
import package::post::glyph::{GlyphChoice, Zones};

// How much a miss in brightness counts against a miss in shape.
const BRIGHTNESS_WEIGHT = 48.0;

struct Lettering {
  // In sRGB.
  ink: vec3f,
  isColored: u32,
  paper: vec3f,
  glyphCount: u32,
}

@group(0) @binding(2) var<uniform> lettering: Lettering;
@group(0) @binding(3) var<storage> picture: array<u32>;
// Scaled so that the fullest glyph's mean is 1.
@group(0) @binding(4) var<storage> glyphZones: array<Zones>;
@group(0) @binding(5) var<storage, read_write> choices: array<GlyphChoice>;

fn meanOver(low: vec2f, high: vec2f) -> vec3f {
  let footprint = footprintOf(low, high);
  var sum = vec3f(0);
  for (var y = footprint.first.y; y < footprint.end.y; y++) {
    for (var x = footprint.first.x; x < footprint.end.x; x++) {
      let pixel = unpack4x8unorm(picture[sourceIndex(vec2u(x, y))]);
      sum += shareOf(footprint, vec2u(x, y)) * mix(lettering.paper, pixel.rgb, pixel.a);
    }
  }
  return sum;
}

fn meanOf(zones: Zones) -> f32 {
  return dot(zones.left + zones.right, vec4f(0.125));
}

@compute @workgroup_size(8, 8)
fn glyphChoose(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let isOnDark = luminance(lettering.paper) < 0.5;
  var wanted = array<f32, 8>();
  var color = vec3f(0);
  for (var zone = 0u; zone < 8; zone++) {
    let corner = vec2f(cell) + vec2f(f32(zone >> 2) / 2, f32(zone & 3) / 4);
    let mean = meanOver(corner, corner + vec2f(0.5, 0.25));
    let light = select(luminance(mean), largest(mean), lettering.isColored != 0 && isOnDark);
    wanted[zone] = select(1 - light, light, isOnDark);
    color += mean / 8;
  }
  let zones = Zones(vec4f(wanted[0], wanted[1], wanted[2], wanted[3]), vec4f(wanted[4], wanted[5], wanted[6], wanted[7]));

  var best = 0u;
  var least = 1e30;
  for (var glyph = 0u; glyph < lettering.glyphCount; glyph++) {
    let miss = Zones(glyphZones[glyph].left - zones.left, glyphZones[glyph].right - zones.right);
    let cost = dot(miss.left, miss.left) + dot(miss.right, miss.right) + BRIGHTNESS_WEIGHT * meanOf(miss) * meanOf(miss);
    best = select(best, glyph, cost < least);
    least = min(least, cost);
  }
  // The glyph's weight already carries much of the brightness, so the ink is stronger than the picture's colour.
  let strong = select(color * color, color * inverseSqrt(max(largest(color), 1e-3)), isOnDark);
  choices[indexOf(cell)] = GlyphChoice(select(lettering.ink, strong, lettering.isColored != 0), best);
}
