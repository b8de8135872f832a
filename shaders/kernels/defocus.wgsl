// Fake depth of field. Each pixel gathers the points whose blur reaches it, from a small copy of the picture.
// What lies behind a pixel may blur no wider than the pixel itself, and a sharp thing in front reaches nothing,
// so neither bleeds round a near edge.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::layer::{layerShape, layerTexel};
import package::post::window::placeOf;
import package::transport::pixel::Pixel;

const TAPS = 96u;
// The cosine and sine of the golden angle.
const TURN = vec2f(-0.7373689, 0.6754903);

// Radii are in heights of the picture.
struct Defocus {
  focus: f32,
  // Of a point far behind the focus, were there no limit.
  strength: f32,
  widest: f32,
}

@group(0) @binding(2) var<uniform> lens: Defocus;
@group(0) @binding(3) var<storage> film: array<Pixel>;
@group(0) @binding(4) var<storage> colors: array<vec4f>;
@group(0) @binding(5) var<storage, read_write> blurred: array<vec4f>;

fn blurRadius(nearness: f32) -> f32 {
  return min(lens.strength * abs(1 - lens.focus * nearness), lens.widest);
}

@compute @workgroup_size(8, 8)
fn defocus(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let nearness = film[index].nearness;
  let ownRadius = blurRadius(nearness);
  let size = vec2f(layerShape.size);
  let center = placeOf(cell) * size;
  // A spiral with evenly spaced radii, so that a small blur still gets several taps. Each stands for a ring.
  var mean = colors[index].rgb;
  var area = 1.0;
  var direction = vec2f(1, 0);
  let spacing = lens.widest / f32(TAPS);
  for (var tap = 1u; tap <= TAPS; tap++) {
    let distance = f32(tap) * spacing;
    direction = direction.x * TURN + direction.y * vec2f(-TURN.y, TURN.x);
    let other = layerTexel(vec2i(floor(center + direction * (distance * size.y))));
    let radius = select(blurRadius(other.a), min(blurRadius(other.a), ownRadius), other.a < nearness);
    // The copy is coarse, so a blur narrower than one of its texels is left to the sharp picture.
    let reached = saturate((radius - max(distance, 0.7 / size.y)) * size.y + 0.5);
    let ring = 2 * f32(tap);
    area += ring;
    mean = mix(mean, other.rgb, reached * ring / area);
  }
  blurred[index] = vec4f(mean, colors[index].a);
}
