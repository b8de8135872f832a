// Turns the light on a film into 8-bit sRGB.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::tone::{encodeSrgb, toneMap};
import package::transport::pixel::{Pixel, meanRadiance};

struct Look {
  gain: f32,
  curve: u32,
}

@group(0) @binding(1) var<uniform> look: Look;
@group(0) @binding(2) var<storage> film: array<Pixel>;
@group(0) @binding(3) var<storage, read_write> picture: array<u32>;

@compute @workgroup_size(8, 8)
fn develop(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  picture[index] = pack4x8unorm(vec4f(encodeSrgb(toneMap(look.curve, look.gain * meanRadiance(film[index]))), 1));
}
