// Rays of one narrow bundle, such as the camera rays of a pixel, pass the same nodes before they near a leaf.
// That part of the walk is done once for the bundle, and since a walk's whole state is one index,
// each ray simply starts where it ended.
import package::math::ray::Bundle;
import package::searches::bundle::{searchAlong, walk::followLinks};
import package::traversal::departure::NO_HINT;
import package::traversal::node::{ROOT, octantOf};
import package::traversal::route::fromRoot;

// The first leaf that any ray of the bundle may touch; ROOT if there is none.
fn hintFor(bundle: Bundle) -> u32 {
  let octant = octantOf(bundle.lowDirection);
  if octant != octantOf(bundle.highDirection) {
    return NO_HINT;
  }
  var search = searchAlong(bundle);
  followLinks(&search, fromRoot(octant), ROOT);
  return search.leaf;
}
