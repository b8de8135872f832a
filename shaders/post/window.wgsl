// Which rows of the whole picture a kernel's grid stands for. Effects are laid out on the whole picture,
// so they are the same in every strip and at every size.
struct Window {
  pictureSize: vec2f,
  firstRow: u32,
}

@group(0) @binding(1) var<uniform> window: Window;

fn pixelOf(cell: vec2u) -> vec2u {
  return cell + vec2u(0, window.firstRow);
}

// From 0 to 1 across the picture, and down it.
fn placeOf(cell: vec2u) -> vec2f {
  return (vec2f(pixelOf(cell)) + 0.5) / window.pictureSize;
}
