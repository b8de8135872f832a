// The search for what a ray hits.
import package::ifs::{placed::hitOnPlaced, strike::Own};
import package::math::ray::{Ray, Slabs, crosses, slabsOf};
import package::math::vector::largest;
import package::traversal::counts::countVisit;
import package::traversal::departure::Departure;
import package::traversal::hit::{Hit, NO_LEAF, plainHit};
import package::traversal::leaf::leafSpan;
import package::traversal::node::{isPlaced, nodes};
import package::traversal::route::{GO_ON, LEAVE_PARTITION, STOP};

struct Search {
  ray: Ray,
  departure: Departure,
  hit: Hit,
  // Whether any hit ends the search, and not only the nearest.
  anyWillDo: bool,
}

struct Key {
  rank: f32,
  slabs: Slabs,
}

fn keyOfSlabs(slabs: Slabs) -> Key {
  return Key(largest(slabs.enter), slabs);
}

fn keyOf(search: ptr<function, Search>, node: u32) -> Key {
  return keyOfSlabs(slabsOf(nodes[node].min, nodes[node].max, (*search).ray));
}

fn isInBound(search: ptr<function, Search>, key: Key) -> bool {
  return crosses(key.slabs, (*search).hit.distance);
}

// The cells of a partition never overlap and are met front to back, so the first hit among them is the nearest.
fn testLeaf(search: ptr<function, Search>, leaf: u32, key: Key) -> u32 {
  if isPlaced(leaf) {
    let departure = (*search).departure;
    let own = Own(departure.leaf == leaf, departure.address, departure.isInward);
    let hit = hitOnPlaced(leaf, (*search).ray, key.rank, own, (*search).hit.distance, (*search).anyWillDo);
    if hit.leaf == NO_LEAF {
      return GO_ON;
    }
    (*search).hit = hit;
    return select(LEAVE_PARTITION, STOP, (*search).anyWillDo);
  }
  let span = leafSpan(leaf, (*search).ray, key.slabs);
  if span.x >= 0 {
    if span.x < (*search).hit.distance {
      (*search).hit = plainHit(leaf, span.x, false);
      return select(LEAVE_PARTITION, STOP, (*search).anyWillDo);
    }
  } else if span.y > 0 && span.y < (*search).hit.distance {
    (*search).hit = plainHit(leaf, span.y, true);
    return select(LEAVE_PARTITION, STOP, (*search).anyWillDo);
  }
  return GO_ON;
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  return countVisit(isInBound);
}
