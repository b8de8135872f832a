// Rays of one narrow bundle, such as the camera rays of a pixel, pass the same nodes before they near a leaf.
// That part of the walk is done once for the bundle, and since a walk's whole state is one index,
// each ray simply starts where it ended.
import package::math::constants::FAR;
import package::math::ray::{Bundle, Slabs, crosses, rayAlong, slabsOf};
import package::traversal::hit::{NO_HINT, boxTestCount};
import package::traversal::node::{ROOT, hitLink, isLeaf, missLink, nodes, octantOf};

// The first leaf that any ray of the bundle may touch; ROOT if there is none.
fn hintFor(bundle: Bundle) -> u32 {
  let octant = octantOf(bundle.lowDirection);
  if octant != octantOf(bundle.highDirection) {
    return NO_HINT;
  }
  let low = rayAlong(bundle.origin, bundle.lowDirection);
  let high = rayAlong(bundle.origin, bundle.highDirection);
  var node = hitLink(ROOT, octant);
  while node != ROOT {
    boxTestCount++;
    let a = slabsOf(nodes[node].min - bundle.spread, nodes[node].max + bundle.spread, low);
    let b = slabsOf(nodes[node].min - bundle.spread, nodes[node].max + bundle.spread, high);
    if !crosses(Slabs(min(a.enter, b.enter), max(a.leave, b.leave)), FAR) {
      node = missLink(node, octant);
    } else if isLeaf(node) {
      break;
    } else {
      node = hitLink(node, octant);
    }
  }
  return node;
}
