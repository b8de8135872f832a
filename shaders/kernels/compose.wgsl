// A film's light as linear RGB multiplied by alpha, with the denoiser's light in place of its own if there is any.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::denoise::tintOf;
import package::transport::pixel::{Pixel, sampleCount};

override IS_DENOISED: bool = true;

// The denoiser has faded to half at this many samples.
const HALF_FADED = 768.0;

@group(0) @binding(1) var<storage> film: array<Pixel>;
@group(0) @binding(2) var<storage> light: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> colors: array<vec4f>;

@compute @workgroup_size(8, 8)
fn compose(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let pixel = film[index];
  let count = sampleCount(pixel);
  var scattered = pixel.scattered / count;
  if IS_DENOISED {
    scattered = mix(light[index].xyz * tintOf(pixel), scattered, count / (count + HALF_FADED));
  }
  colors[index] = vec4f(pixel.emitted / count + scattered, 1 - pixel.clear / count);
}
