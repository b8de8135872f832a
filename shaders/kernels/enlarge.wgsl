// Draws each cell of a small picture as a square block.
import package::kernels::grid::{cellOf, indexOf, isOutside};

struct Enlargement {
  side: u32,
  sourceWidth: u32,
}

@group(0) @binding(1) var<uniform> enlargement: Enlargement;
@group(0) @binding(2) var<storage> small: array<u32>;
@group(0) @binding(3) var<storage, read_write> picture: array<u32>;

@compute @workgroup_size(8, 8)
fn enlarge(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if !isOutside(cell) {
    picture[indexOf(cell)] = small[cell.y / enlargement.side * enlargement.sourceWidth + cell.x / enlargement.side];
  }
}
