import package::lab::variant::{BOX_HINTS, CONE_HINTS};
import package::math::ray::Bundle;
import package::math::vector::{largest, smallest};
import package::queries::hint::hintFor;
import package::searches::bundle;
import package::searches::lab_box;
import package::traversal::departure::NO_HINT;
import package::traversal::node::{ROOT, octantOf};
import package::traversal::route::fromRoot;

override HINTS: u32 = 0;

// From the box round all of the bundle that lies in the scene's bounds.
fn boxHintFor(rays: Bundle) -> u32 {
  let octant = octantOf(rays.lowDirection);
  if octant != octantOf(rays.highDirection) {
    return NO_HINT;
  }
  var cone = bundle::searchAlong(rays);
  let inScene = bundle::keyOf(&cone, ROOT).slabs;
  let near = 0.9999 * max(largest(inScene.enter), 0);
  let far = 1.0001 * min(smallest(inScene.leave), 1e15);
  let low = min(near * rays.lowDirection, far * rays.lowDirection);
  let high = max(near * rays.highDirection, far * rays.highDirection);
  let room = rays.spread + 1e-6 * (abs(rays.origin) + abs(low) + abs(high));
  var search = lab_box::Search(rays.origin + low - room, rays.origin + high + room, ROOT);
  lab_box::walk::followLinks(&search, fromRoot(octant), ROOT);
  return search.leaf;
}

fn chosenHintFor(rays: Bundle) -> u32 {
  if HINTS == CONE_HINTS {
    return hintFor(rays);
  }
  if HINTS == BOX_HINTS {
    return boxHintFor(rays);
  }
  return NO_HINT;
}
