// Stops the pixels of the tiles that are clean enough.
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::transport::pixel::{Pixel, SETTLED};
import package::transport::tiles::TILE_SIDE;

struct Goal {
  noise: f32,
}

@group(0) @binding(1) var<uniform> goal: Goal;
@group(0) @binding(2) var<storage> noise: array<f32>;
@group(0) @binding(3) var<storage, read_write> film: array<Pixel>;

@compute @workgroup_size(8, 8)
fn settle(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  let across = (grid.size.x + TILE_SIDE - 1) / TILE_SIDE;
  if !isOutside(cell) && noise[cell.y / TILE_SIDE * across + cell.x / TILE_SIDE] <= goal.noise {
    film[indexOf(cell)].samples |= SETTLED;
  }
}
