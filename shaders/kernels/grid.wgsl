// The cells that a dispatch covers: whole rows, from `firstRow` up to `endRow`, of a grid of `size`.
// The device fills this in for every kernel.
struct Grid {
  size: vec2u,
  firstRow: u32,
  endRow: u32,
}

@group(0) @binding(0) var<uniform> grid: Grid;

fn cellOf(invocation: vec3u) -> vec2u {
  return invocation.xy + vec2u(0, grid.firstRow);
}

// Workgroups overhang the edges of a dispatch.
fn isOutside(cell: vec2u) -> bool {
  return cell.x >= grid.size.x || cell.y >= grid.endRow;
}

fn indexOf(cell: vec2u) -> u32 {
  return cell.y * grid.size.x + cell.x;
}
