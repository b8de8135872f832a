// How noisy each tile of a film looks: the error of the square root of its brightness, which is near what the eye sees.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::transport::pixel::{Pixel, SETTLED, brightness, sampleCount, varianceOf};
import package::transport::tiles::TILE_SIDE;

struct Source {
  size: vec2u,
}

@group(0) @binding(1) var<uniform> source: Source;
@group(0) @binding(2) var<storage> film: array<Pixel>;
// 0 for a tile that has settled.
@group(0) @binding(3) var<storage, read_write> noise: array<f32>;

@compute @workgroup_size(8, 8)
fn judge(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let first = cell * TILE_SIDE;
  let end = min(first + TILE_SIDE, source.size);
  var sum = 0.0;
  for (var y = first.y; y < end.y; y++) {
    for (var x = first.x; x < end.x; x++) {
      let pixel = film[y * source.size.x + x];
      let mean = brightness(pixel.emitted + pixel.scattered) / sampleCount(pixel);
      sum += select(varianceOf(pixel) / (4 * (mean + 0.01)), 0.0, pixel.samples >= SETTLED);
    }
  }
  noise[indexOf(cell)] = sqrt(sum / f32((end.x - first.x) * (end.y - first.y)));
}
