// Where a ray starts, and what that saves it.
import package::ifs::address::Address;
import package::math::ray::{Ray, slabsOf};
import package::traversal::hit::{Hit, NO_LEAF, plainHit};
import package::traversal::leaf::leafSpan;
import package::traversal::node::{ROOT, hitLink, isPlaced, missLink, nodes};
import package::traversal::route::Route;

// The surface that a ray starts on, if any, and whether it heads into that shape.
struct Departure {
  leaf: u32,
  // Of the cell, if the leaf is a system.
  address: Address,
  isInward: bool,
  // For a ray that starts on no surface: a node before which it is known to hit nothing.
  hint: u32,
}

const NO_HINT = 0xffffffffu;

fn fromSurface(leaf: u32, address: Address, isInward: bool) -> Departure {
  return Departure(leaf, address, isInward, NO_HINT);
}

fn fromSpace(hint: u32) -> Departure {
  return Departure(NO_LEAF, Address(), false, hint);
}

// The leaf that a walk must pass over, if any. A placed leaf is searched like any other, and is told where the ray starts.
fn plainLeafOf(departure: Departure) -> u32 {
  return select(departure.leaf, NO_LEAF, isPlaced(departure.leaf));
}

// Plain shapes are convex: a ray that heads out of one cannot meet it again, and one that heads in must.
fn hitOnOwnLeaf(ray: Ray, departure: Departure, limit: f32) -> Hit {
  let leaf = departure.leaf;
  if departure.isInward && !isPlaced(leaf) {
    let slabs = slabsOf(nodes[leaf].min, nodes[leaf].max, ray);
    let distance = max(leafSpan(leaf, ray, slabs).y, 0);
    if distance < limit {
      return plainHit(leaf, distance, true);
    }
  }
  return plainHit(NO_LEAF, limit, false);
}

// In a partition, nothing before a leaf can be hit by a ray that starts on it, so that ray starts at the leaf's
// miss link. It must still meet the rest of the scene, so it goes round the tree until it is back at that partition.
fn routeFrom(departure: Departure, octant: u32) -> Route {
  let leaf = plainLeafOf(departure);
  let home = nodes[leaf].home;
  if leaf != NO_LEAF {
    // A ray that heads into its leaf has its first hit in this partition already.
    return Route(octant, missLink(select(leaf, home, departure.isInward), octant), home);
  }
  return Route(octant, select(departure.hint, hitLink(ROOT, octant), departure.hint == NO_HINT), home);
}
