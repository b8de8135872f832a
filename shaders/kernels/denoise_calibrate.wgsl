// The variance of a pixel's samples overstates its error where they are well stratified, most of all on edges,
// and would have the denoiser blur fine detail. This scales it by what the pixels around have measured.
// Within one face there is no such detail, and the least grain shows, so there it is left as it is.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::post::denoise::CALIBRATION_RADIUS;

@group(0) @binding(1) var<storage> gains: array<vec2f>;
@group(0) @binding(2) var<storage, read_write> light: array<vec4f>;
@group(0) @binding(3) var<storage> planes: array<vec4f>;

// Between planes, of which normals at 60 degrees are 1 apart.
const FLAT = 0.1;

// As far as the corners of a window tell.
fn isOneFace(cell: vec2u, first: vec2u, last: vec2u) -> bool {
  var apart = vec4f(0);
  for (var corner = 0u; corner < 4; corner++) {
    apart = max(apart, abs(planes[indexOf(select(first, last, (vec2u(corner) & vec2u(1, 2)) != vec2u(0)))] - planes[indexOf(cell)]));
  }
  return all(apart < vec4f(FLAT));
}

@compute @workgroup_size(8, 8)
fn denoiseCalibrate(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let first = vec2u(max(vec2i(cell) - CALIBRATION_RADIUS, vec2i(0)));
  let last = min(cell + CALIBRATION_RADIUS, grid.size - 1);
  if isOneFace(cell, first, last) {
    return;
  }
  var sum = vec2f(1e-20);
  for (var y = first.y; y <= last.y; y++) {
    let end = indexOf(vec2u(last.x, y));
    for (var tap = indexOf(vec2u(first.x, y)); tap <= end; tap++) {
      sum += gains[tap];
    }
  }
  // A low share also marks fine detail, where blurring costs most, so it is taken further than the variance alone asks.
  let share = min(sum.x / sum.y, 1);
  light[indexOf(cell)].w *= share * share * share;
}
