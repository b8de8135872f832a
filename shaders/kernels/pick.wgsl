// What the camera sees at one place in the picture.
import package::camera::camera::{cameraRay, depthAlong};
import package::kernels::grid::{cellOf, isOutside};
import package::math::constants::FAR;
import package::traversal::hit::{NO_HINT, fromSpace};
import package::traversal::walk::walk;

struct Pointer {
  place: vec2f,
}

@group(0) @binding(1) var<uniform> pointer: Pointer;
// The leaf, and the bits of its depth.
@group(0) @binding(3) var<storage, read_write> picked: array<vec2u>;

@compute @workgroup_size(1)
fn pick(@builtin(global_invocation_id) invocation: vec3u) {
  if isOutside(cellOf(invocation)) {
    return;
  }
  let ray = cameraRay(pointer.place, vec2f(0));
  let hit = walk(ray, fromSpace(NO_HINT), FAR, false);
  picked[0] = vec2u(hit.leaf, bitcast<u32>(depthAlong(ray, hit.distance)));
}
