// One level of the bloom, on the way back up: this level blurred a little, mixed with the wider glow below it.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::post::layer::layerAt;

struct Spread {
  // The share of the wider glow.
  wider: f32,
}

@group(0) @binding(1) var<uniform> spread: Spread;
@group(0) @binding(2) var<storage> level: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> glow: array<vec4f>;

@compute @workgroup_size(8, 8)
fn bloom(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  var sum = vec4f(0);
  for (var y = -1; y <= 1; y++) {
    for (var x = -1; x <= 1; x++) {
      let tap = vec2u(clamp(vec2i(cell) + vec2i(x, y), vec2i(0), vec2i(grid.size) - 1));
      let wider = layerAt((vec2f(tap) + 0.5) / vec2f(grid.size));
      sum += f32((2 - x * x) * (2 - y * y)) / 16 * mix(level[indexOf(tap)], wider, spread.wider);
    }
  }
  glow[indexOf(cell)] = sum;
}
