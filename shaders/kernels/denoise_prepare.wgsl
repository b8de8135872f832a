// Parts a film into what the denoiser smooths, and what guides it.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::denoise::{NO_PLANE, tintOf};
import package::transport::pixel::{Pixel, brightness, halvesVarianceOf, sampleCount, varianceOf};

// Black and white count as this far apart, where normals at 60 degrees are 1.
const ALBEDO_DISTANCE = 10.0;
// Past this many samples, noise has fallen and blur has not, so fine detail is smoothed ever less.
const CAUTIOUS_FROM = 16.0;

struct Preparation {
  // Brings a plane's distance to the scale of its normal.
  planeScale: vec4f,
}

@group(0) @binding(1) var<uniform> preparation: Preparation;
@group(0) @binding(2) var<storage> film: array<Pixel>;
// The light, and the variance of its brightness.
@group(0) @binding(3) var<storage, read_write> light: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> planes: array<vec4f>;
// The relative variance by the pixel's two halves, and by its single samples.
@group(0) @binding(5) var<storage, read_write> gains: array<vec2f>;

@compute @workgroup_size(8, 8)
fn denoisePrepare(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let pixel = film[index];
  let count = sampleCount(pixel);
  let value = pixel.scattered / (count * tintOf(pixel));
  let mean = brightness(pixel.scattered) / count;
  let relative = min(varianceOf(pixel) / max(mean * mean, 1e-20), 1);
  // A few samples can agree by chance, so some trust goes to the guess that a sample's noise is as large as its signal.
  let doubt = 0.04 + 4 / (count * count * count);
  let believed = ((count - 1) * relative + doubt / count) / (count - 1 + doubt);
  let size = min(length(value), 1e12);
  light[index] = vec4f(value, believed * size * size);
  let caution = sqrt(sqrt(min(CAUTIOUS_FROM / count, 1)));
  gains[index] = vec2f(caution * min(halvesVarianceOf(pixel) / max(mean * mean, 1e-20), 4 * relative), relative);
  // A pale floor, in shadow at the foot of a dark relief, is nearly in the relief's plane. Its colour tells them apart.
  let plane = pixel.plane * preparation.planeScale + vec4f(0, 0, 0, ALBEDO_DISTANCE * brightness(pixel.albedo));
  planes[index] = select(plane / count, vec4f(NO_PLANE), all(pixel.albedo == vec3f(0)));
}
