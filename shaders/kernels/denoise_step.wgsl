// One step of an à-trous filter (Dammertz and others, 2010), guided by variance as in Schied and others (2017).
// Our faces are flat, so a pixel's mean plane says exactly which neighbours lie on the same face,
// and for a pixel on an edge, which lie along the same edge.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};

const TAP_RADIUS = 2;

struct Step {
  // Between taps, in pixels.
  stride: i32,
  // Of the squared distance in taps, and of the squared distance between planes.
  spaceWeight: f32,
  planeWeight: f32,
  // How much difference in light is put down to the noise of this pixel, of the other, and of those around.
  ownNoise: f32,
  otherNoise: f32,
  localNoise: f32,
  // Taps of a later step share some of their noise, so less of it cancels than if they were independent.
  sharedNoise: f32,
}

@group(0) @binding(1) var<uniform> pace: Step;
@group(0) @binding(2) var<storage> planes: array<vec4f>;
@group(0) @binding(3) var<storage> light: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> smoothed: array<vec4f>;

fn falloff(distanceSquared: f32) -> f32 {
  let root = 1 / (1 + distanceSquared);
  return root * root * root;
}

fn apart(a: vec4f, b: vec4f) -> f32 {
  return dot(a - b, a - b);
}

@compute @workgroup_size(8, 8)
fn denoiseStep(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let own = light[index];
  let plane = planes[index];
  let here = vec2i(cell);
  let last = vec2i(grid.size) - 1;
  let low = vec2i(-min(TAP_RADIUS, here.x / pace.stride), -min(TAP_RADIUS, here.y / pace.stride));
  let high = vec2i(min(TAP_RADIUS, (last.x - here.x) / pace.stride), min(TAP_RADIUS, (last.y - here.y) / pace.stride));
  let rowStride = i32(grid.size.x) * pace.stride;

  // A pixel that has missed all its rare paths has no variance of its own.
  var around = vec2f(0);
  for (var y = max(low.y, -1); y <= min(high.y, 1); y++) {
    for (var x = max(low.x, -1); x <= min(high.x, 1); x++) {
      let tap = i32(index) + y * rowStride + x * pace.stride;
      around += vec2f(light[tap].w, 1) * falloff(0.1 * pace.planeWeight * apart(plane, planes[tap]));
    }
  }
  let noise = pace.ownNoise * own.w + pace.localNoise * around.x / around.y + 1e-20;

  var sum = vec3f(0);
  var variance = 0.0;
  var total = 0.0;
  for (var y = low.y; y <= high.y; y++) {
    for (var x = low.x; x <= high.x; x++) {
      let tap = i32(index) + y * rowStride + x * pace.stride;
      let other = light[tap];
      let difference = other.xyz - own.xyz;
      let weight = falloff(
        pace.spaceWeight * f32(x * x + y * y) + pace.planeWeight * apart(plane, planes[tap]) +
        min(dot(difference, difference) / (noise + pace.otherNoise * other.w), 1e4)
      );
      sum += weight * other.xyz;
      variance += weight * mix(weight, 1.0, pace.sharedNoise) * other.w;
      total += weight;
    }
  }
  smoothed[index] = vec4f(sum / total, variance / (total * total));
}
