// Adds samples to the pixels of a film.
import package::camera::camera::{cameraBundle, cameraRay, hasLens, isFlat, isInView, placeIn};
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::queries::hint::hintFor;
import package::sampling::sampler::{atSample, draw, pixelSampler};
import package::transport::film::{closeSample, gathered};
import package::transport::path::tracePath;
import package::transport::pixel::Pixel;
import package::traversal::counts::{boxTestCount, rayCount};
import package::traversal::departure::NO_HINT;

struct Exposure {
  // Of the whole picture, in pixels, and where the film's first pixel lies in it.
  pictureSize: vec2f,
  corner: vec2u,
  // Each pixel is brought up to this many.
  samples: u32,
  // The number of the film's first sample.
  firstSample: u32,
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
  gathered = film[index];
  var hint = NO_HINT;
  if gathered.samples + 1 < exposure.samples && isFlat() && !hasLens() {
    hint = hintFor(cameraBundle(placeIn(exposure.pictureSize, vec2f(pixel) + 0.5), 1 / exposure.pictureSize));
  }
  let firstSource = pixelSampler(pixel);
  // Samples join the sum one at a time, so it does not matter how they are grouped into dispatches.
  for (var sample = gathered.samples; sample < exposure.samples; sample++) {
    let source = atSample(firstSource, exposure.firstSample + sample);
    let random = draw(source, 0);
    let place = placeIn(exposure.pictureSize, vec2f(pixel) + random.xy);
    if isInView(place) {
      tracePath(cameraRay(place, random.zw), hint, source, exposure.bounces);
    }
    closeSample(sample + 1);
  }
  gathered.rays += rayCount;
  gathered.boxTests += boxTestCount;
  film[index] = gathered;
}
