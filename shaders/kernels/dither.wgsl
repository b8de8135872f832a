// Averages a picture over square blocks, one for each cell of the grid, and dithers them.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::post::dither::{PATTERN_SIDE, dither};
import package::post::tone::{decodeSrgb, encodeSrgb};

// Error diffusion is sequential, and wants the blocks as they are.
override IS_ORDERED: bool = true;

struct Blocks {
  sourceSize: vec2u,
  side: u32,
  // Of the grid's first row, in the whole picture's blocks.
  firstRow: u32,
}

@group(0) @binding(1) var<uniform> blocks: Blocks;
@group(0) @binding(2) var<storage> picture: array<u32>;
@group(0) @binding(3) var<storage> thresholds: array<f32>;
@group(0) @binding(4) var<storage, read_write> dithered: array<u32>;

@compute @workgroup_size(8, 8)
fn ditherBlocks(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let first = cell * blocks.side;
  let end = min(first + blocks.side, blocks.sourceSize);
  var sum = vec4f(0);
  for (var y = first.y; y < end.y; y++) {
    for (var x = first.x; x < end.x; x++) {
      let pixel = unpack4x8unorm(picture[y * blocks.sourceSize.x + x]);
      sum += vec4f(decodeSrgb(pixel.rgb), 1) * pixel.a;
    }
  }
  var color = vec4f(sum.rgb / max(sum.a, 1e-6), sum.a / f32((end.x - first.x) * (end.y - first.y)));
  if IS_ORDERED {
    let threshold = thresholds[(cell.y + blocks.firstRow) % PATTERN_SIDE * PATTERN_SIDE + cell.x % PATTERN_SIDE];
    color = vec4f(dither(color.rgb, threshold), color.a);
  }
  dithered[indexOf(cell)] = pack4x8unorm(vec4f(encodeSrgb(color.rgb), round(color.a)));
}
