// The box tests of one camera ray's walk, one to a cell.
import package::camera::camera::cameraRay;
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::lab::watch::{Step, watched, watchedTest};
import package::math::constants::FAR;
import package::queries::questions::firstHit;
import package::traversal::departure::{NO_HINT, fromSpace};
import package::traversal::node::ROOT;

struct Pointer {
  place: vec2f,
}

@group(0) @binding(1) var<uniform> pointer: Pointer;
@group(0) @binding(3) var<storage, read_write> steps: array<Step>;

@compute @workgroup_size(64)
fn replay(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  watchedTest = indexOf(cell);
  let ray = cameraRay(pointer.place, vec2f(0));
  let hit = firstHit(ray, fromSpace(NO_HINT), FAR);
  let bound = select(watched.bound, hit.distance, watched.node == ROOT);
  steps[watchedTest] = Step(ray.origin, watched.node, ray.direction, watched.isEntered, bound, hit.leaf);
}
