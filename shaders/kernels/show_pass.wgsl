// One of a film's passes, as a picture.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::math::hash::hash;
import package::post::passes::{PASS_ALBEDO, PASS_DEPTH, PASS_ID, PASS_NORMAL};
import package::post::tone::encodeSrgb;
import package::transport::pixel::{Pixel, sampleCount, varianceOf};

struct Choice {
  shown: u32,
  // The depth that is drawn middle grey.
  middleDepth: f32,
}

@group(0) @binding(1) var<uniform> choice: Choice;
@group(0) @binding(2) var<storage> film: array<Pixel>;
@group(0) @binding(3) var<storage, read_write> picture: array<u32>;

fn colorOf(pixel: Pixel) -> vec3f {
  switch choice.shown {
    case PASS_DEPTH: {
      let nearer = pow(clamp(pixel.nearness * choice.middleDepth, 1e-4, 1e4), 6.0);
      return vec3f(nearer / (1 + nearer));
    }
    case PASS_NORMAL: { return 0.5 + 0.5 * pixel.plane.xyz / sampleCount(pixel); }
    case PASS_ALBEDO: { return encodeSrgb(saturate(pixel.albedo / sampleCount(pixel))); }
    case PASS_ID: { return unpack4x8unorm(hash(pixel.shape)).rgb; }
    // White is a standard error of 0.1.
    default: { return encodeSrgb(vec3f(saturate(10 * sqrt(varianceOf(pixel))))); }
  }
}

@compute @workgroup_size(8, 8)
fn showPass(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if !isOutside(cell) {
    picture[indexOf(cell)] = pack4x8unorm(vec4f(colorOf(film[indexOf(cell)]), 1));
  }
}
