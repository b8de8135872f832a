// What the camera sees at one place in the picture.
import package::camera::camera::{cameraRay, depthAlong};
import package::kernels::grid::{cellOf, isOutside};
import package::math::constants::FAR;
import package::queries::answer::Picked;
import package::queries::questions::firstHit;
import package::traversal::departure::{NO_HINT, fromSpace};
import package::traversal::node::nodes;

struct Pointer {
  place: vec2f,
}

@group(0) @binding(1) var<uniform> pointer: Pointer;
@group(0) @binding(3) var<storage, read_write> picked: array<Picked>;

@compute @workgroup_size(1)
fn pick(@builtin(global_invocation_id) invocation: vec3u) {
  if isOutside(cellOf(invocation)) {
    return;
  }
  let ray = cameraRay(pointer.place, vec2f(0));
  let hit = firstHit(ray, fromSpace(NO_HINT), FAR);
  picked[0] = Picked(nodes[hit.leaf].min, depthAlong(ray, hit.distance), nodes[hit.leaf].max, hit.leaf);
}
