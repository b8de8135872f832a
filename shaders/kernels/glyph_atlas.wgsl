// Fills outlines by their winding number. The grid is the glyphs, one below another.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};

struct Atlas {
  glyphHeight: u32,
}

@group(0) @binding(1) var<uniform> atlas: Atlas;
// From one point to another, in a cell one unit square.
@group(0) @binding(2) var<storage> edges: array<vec4f>;
// Where each glyph's edges start, and last where they all end.
@group(0) @binding(3) var<storage> starts: array<u32>;
@group(0) @binding(4) var<storage, read_write> coverage: array<f32>;

@compute @workgroup_size(8, 8)
fn glyphAtlas(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let glyph = cell.y / atlas.glyphHeight;
  // Four lines across the texel, along each of which the coverage is exact.
  let lines = (f32(cell.y % atlas.glyphHeight) + vec4f(0.125, 0.375, 0.625, 0.875)) / f32(atlas.glyphHeight);
  var winding = vec4f(0);
  for (var index = starts[glyph]; index < starts[glyph + 1]; index++) {
    let edge = edges[index];
    let crossing = step(vec4f(edge.y), lines) - step(vec4f(edge.w), lines);
    let x = mix(vec4f(edge.x), vec4f(edge.z), (lines - edge.y) / select(edge.w - edge.y, 1.0, edge.w == edge.y));
    winding += crossing * saturate(x * f32(grid.size.x) - f32(cell.x));
  }
  coverage[indexOf(cell)] = dot(min(abs(winding), vec4f(1)), vec4f(0.25));
}
