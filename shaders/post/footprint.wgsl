// The part of a source picture that one cell of a grid of another size covers.
import package::kernels::grid::grid;

struct Source {
  size: vec2u,
}

@group(0) @binding(1) var<uniform> source: Source;

// In source pixels.
struct Footprint {
  low: vec2f,
  high: vec2f,
  first: vec2u,
  end: vec2u,
}

// `low` and `high` are in cells.
fn footprintOf(low: vec2f, high: vec2f) -> Footprint {
  let scale = vec2f(source.size) / vec2f(grid.size);
  return Footprint(low * scale, high * scale, vec2u(low * scale), min(vec2u(ceil(high * scale)), source.size));
}

// The share of the footprint that a source pixel takes.
fn shareOf(footprint: Footprint, pixel: vec2u) -> f32 {
  let overlap = (min(footprint.high, vec2f(pixel + 1)) - max(footprint.low, vec2f(pixel))) / (footprint.high - footprint.low);
  return overlap.x * overlap.y;
}

fn sourceIndex(pixel: vec2u) -> u32 {
  return pixel.y * source.size.x + pixel.x;
}
