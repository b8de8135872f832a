// Averages a picture over the cells of another grid.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::footprint::{footprintOf, shareOf, sourceIndex};
import package::transport::pixel::Pixel;

// In the place of alpha, keep the greatest nearness: a cell on an edge belongs to what is in front.
override KEEPS_NEARNESS: bool = false;

@group(0) @binding(2) var<storage> colors: array<vec4f>;
@group(0) @binding(3) var<storage> film: array<Pixel>;
@group(0) @binding(4) var<storage, read_write> resized: array<vec4f>;

@compute @workgroup_size(8, 8)
fn resize(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let footprint = footprintOf(vec2f(cell), vec2f(cell + 1));
  var sum = vec4f(0);
  var nearness = 0.0;
  for (var y = footprint.first.y; y < footprint.end.y; y++) {
    for (var x = footprint.first.x; x < footprint.end.x; x++) {
      sum += shareOf(footprint, vec2u(x, y)) * colors[sourceIndex(vec2u(x, y))];
      if KEEPS_NEARNESS {
        nearness = max(nearness, film[sourceIndex(vec2u(x, y))].nearness);
      }
    }
  }
  resized[indexOf(cell)] = vec4f(sum.rgb, select(sum.a, nearness, KEEPS_NEARNESS));
}
