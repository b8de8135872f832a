// Adds samples to the pixels of a film.
import package::camera::camera::cameraRay;
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::sampling::sampler::{draw, samplerFor};
import package::transport::path::tracePath;
import package::transport::pixel::Pixel;
import package::traversal::hit::{boxTestCount, rayCount};

struct Exposure {
  // Of the whole picture, in pixels, and where the film's first pixel lies in it.
  pictureSize: vec2f,
  corner: vec2u,
  // Each pixel is brought up to this many.
  samples: u32,
  bounces: u32,
}

@group(0) @binding(6) var<uniform> exposure: Exposure;
@group(0) @binding(7) var<storage, read_write> film: array<Pixel>;

@compute @workgroup_size(8, 8)
fn trace(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  let pixel = cell + exposure.corner;
  // Samples join the sum one at a time, so it does not matter how they are grouped into dispatches.
  for (var sample = film[index].samples; sample < exposure.samples; sample++) {
    let source = samplerFor(pixel, sample);
    let place = (vec2f(pixel) + draw(source, 0).xy) / exposure.pictureSize;
    film[index].radiance += tracePath(cameraRay(place * vec2f(2, -2) + vec2f(-1, 1)), source, exposure.bounces);
    film[index].samples = sample + 1;
  }
  film[index].rays += rayCount;
  film[index].boxTests += boxTestCount;
}
