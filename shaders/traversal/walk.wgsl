// The walk: one loop and one index, with no stack.
//
// Cells of one partition never overlap and are met front to back. That gives two shortcuts:
// - the first hit among them is the nearest, so the walk leaves the partition at once;
// - nothing before a leaf can be hit by a ray that starts on it, so that ray starts at the leaf's miss link.
// Such a ray must still meet the rest of the scene. At the end of the tree it goes round to the start,
// and stops when it is back at its home partition.
import package::math::ray::{Ray, crosses, slabsOf};
import package::traversal::hit::{Departure, Hit, NO_HINT, NO_LEAF, boxTestCount, hitOnOwnLeaf, rayCount, tryLeaf};
import package::traversal::node::{IS_LEAF, ROOT, hitLink, missLink, nodes, octantOf};

fn firstNode(departure: Departure, octant: u32) -> u32 {
  if departure.leaf != NO_LEAF {
    // A ray that heads into its leaf has its first hit in this partition already.
    return missLink(select(departure.leaf, nodes[departure.leaf].home, departure.isInward), octant);
  }
  return select(departure.hint, hitLink(ROOT, octant), departure.hint == NO_HINT);
}

// The nearest hit before `limit`; or, if `anyWillDo`, the first that is found.
fn walk(ray: Ray, departure: Departure, limit: f32, anyWillDo: bool) -> Hit {
  rayCount++;
  let octant = octantOf(ray.direction);
  let home = nodes[departure.leaf].home;
  var hit = hitOnOwnLeaf(ray, departure, limit);
  var node = firstNode(departure, octant);
  var goesRound = home != ROOT;
  loop {
    while node != ROOT && node != home {
      boxTestCount++;
      // Both links are read before the test, so that a CPU which guessed its outcome wrongly has them at hand.
      let onMiss = missLink(node, octant);
      let onHit = hitLink(node, octant);
      let slabs = slabsOf(nodes[node].min, nodes[node].max, ray);
      if !crosses(slabs, hit.distance) {
        node = onMiss;
      } else if onHit < IS_LEAF {
        node = onHit;
      } else if !tryLeaf(node, ray, slabs, &hit) {
        node = onMiss;
      } else if anyWillDo {
        return hit;
      } else {
        node = missLink(nodes[node].home, octant);
      }
    }
    if !goesRound {
      break;
    }
    goesRound = false;
    node = hitLink(ROOT, octant);
  }
  return hit;
}
