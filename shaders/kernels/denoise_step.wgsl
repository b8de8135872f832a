// One step of an à-trous filter (Dammertz and others, 2010), guided by variance as in Schied and others (2017).
// Our faces are flat, so a pixel's mean plane says exactly which neighbours lie on the same face,
// and for a pixel on an edge, which faces it is a blend of.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::post::denoise::NO_PLANE;
import package::post::fit::{Moments, addTap, fitted};

// Whether to fit the light to the planes, rather than just to average it.
override FITS_PLANES: bool = true;

// Taps share some of their noise, so less of it cancels than if they were independent.
const SHARED_NOISE = 0.2;
// Holds the fit toward a plain mean.
const STIFFNESS = 0.025;

struct Step {
  // In taps, and the pixels between taps.
  radius: i32,
  stride: i32,
  // The most taps across and down together, which cuts the corners off the square.
  span: i32,
  // Of the squared distance in taps, and of the squared distance between planes.
  spaceWeight: f32,
  planeWeight: f32,
  // How much difference in light is put down to the noise of this pixel, and of the other.
  // The other's counts for less, so that a firefly is mended by its neighbours and does not spread to them.
  ownNoise: f32,
  otherNoise: f32,
}

@group(0) @binding(1) var<uniform> taps: Step;
@group(0) @binding(2) var<storage> planes: array<vec4f>;
@group(0) @binding(3) var<storage> light: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> smoothed: array<vec4f>;

@compute @workgroup_size(8, 8)
fn denoiseStep(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let own = light[index];
  let plane = planes[index];
  if plane.x == NO_PLANE {
    smoothed[index] = own;
    return;
  }
  let room = vec4i((vec4f(vec4u(cell, grid.size - 1 - cell)) + 0.5) / f32(taps.stride));
  let reach = min(room, vec4i(taps.radius));
  let stride = taps.stride;
  let noise = taps.ownNoise * own.w + 1e-20;

  // The weighted light, and in place of its variance the weights.
  var sum = vec4f(0);
  var variance = 0.0;
  var moments = Moments();
  for (var y = -reach.y; y <= reach.w; y++) {
    let across = taps.span - max(y, -y);
    let first = -min(reach.x, across);
    var tap = i32(index) + (y * i32(grid.size.x) + first) * stride;
    for (var x = first; x <= min(reach.z, across); x++) {
      let other = light[tap];
      let apart = planes[tap] - plane;
      tap += stride;
      let difference = vec4f(other.xyz - own.xyz, 0);
      let unlikeness = taps.planeWeight * apart * apart + min(difference * difference / (noise + taps.otherNoise * other.w), vec4f(1e4));
      let root = 1 / (1 + taps.spaceWeight * f32(x * x + y * y) + dot(unlikeness, vec4f(1)));
      let weight = root * root * root;
      sum += weight * vec4f(other.xyz, 1);
      variance += weight * (weight * (1 - SHARED_NOISE) + SHARED_NOISE) * other.w;
      if FITS_PLANES {
        addTap(&moments, apart, other.xyz, weight);
      }
    }
  }
  var mean = sum.xyz / sum.w;
  if FITS_PLANES {
    mean = max(fitted(moments, mean, sum.w, STIFFNESS), vec3f(0));
  }
  smoothed[index] = vec4f(mean, variance / (sum.w * sum.w));
}
