// The variance of a pixel's samples overstates its error where they are well stratified, most of all on edges,
// and would have the denoiser blur fine detail. This scales it by what the pixels around have measured.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::post::denoise::CALIBRATION_RADIUS;

@group(0) @binding(1) var<storage> gains: array<vec2f>;
@group(0) @binding(2) var<storage, read_write> light: array<vec4f>;

@compute @workgroup_size(8, 8)
fn denoiseCalibrate(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let first = vec2u(max(vec2i(cell) - CALIBRATION_RADIUS, vec2i(0)));
  let last = min(cell + CALIBRATION_RADIUS, grid.size - 1);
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
