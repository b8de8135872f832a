// The implicit walk. One small threaded tree over the maps' boxes serves at every level: a leaf of it takes the ray down
// into that map's cell, and the end of it takes the ray back up, to the miss link of the map that it came by.
import package::ifs::address::mapAfter;
import package::ifs::cell::{Cell, childOf, isFinal, parentOf, placementOf};
import package::ifs::strike::{Own, Solid, Strike, strike};
import package::ifs::system::{placements, systems};
import package::math::ray::{Slabs, crosses, rayAlong};
import package::traversal::counts::countVisit;
import package::traversal::node::{IS_LEAF, ROOT, hitLink, materialOf, missLink, nodes, octantOf};

struct Found {
  cell: Cell,
  at: Strike,
}

// A cell's ray, ready for box tests. Moving its origin both ways grows every box by the fuzz at no cost.
struct Course {
  fromLow: vec3f,
  fromHigh: vec3f,
  inverse: vec3f,
  octant: u32,
}

fn courseIn(cell: Cell) -> Course {
  return Course(cell.origin + cell.fuzz, cell.origin - cell.fuzz, rayAlong(cell.origin, cell.direction).inverse, octantOf(cell.direction));
}

fn slabsOn(node: u32, course: Course) -> Slabs {
  let toLow = (nodes[node].min - course.fromLow) * course.inverse;
  let toHigh = (nodes[node].max - course.fromHigh) * course.inverse;
  return Slabs(min(toLow, toHigh), max(toLow, toHigh));
}

fn solidOf(system: u32) -> Solid {
  return Solid(systems.all[system].half, systems.all[system].isRound != 0);
}

// The nearest leaf before `limit`. If there is none, the distance that it gives is `limit`.
fn walkSystem(system: u32, root: Cell, own: Own, limit: f32, anyWillDo: bool) -> Found {
  var found = Found(root, Strike(limit, false));
  var cell = root;
  // In a partition, nothing before a leaf can be hit by a ray that starts on it, so that ray goes straight there.
  let startsAtOwn = own.isSet && systems.all[system].isPartition != 0;
  while startsAtOwn && cell.address.depth + 1 < own.address.depth {
    cell = childOf(cell, system, mapAfter(own.address, cell.address.depth, systems.all[system].bitsPerMap));
  }
  var course = courseIn(cell);
  var node = hitLink(systems.all[system].root, course.octant);
  if startsAtOwn {
    let ownNode = placements[placementOf(own.address, system)].link;
    node = select(missLink(ownNode, course.octant), ownNode, own.isInward);
  }
  loop {
    while node != ROOT {
      let onMiss = missLink(node, course.octant);
      let onHit = hitLink(node, course.octant);
      if !countVisit(crosses(slabsOn(node, course), found.at.distance)) {
        node = onMiss;
      } else if onHit < IS_LEAF {
        node = onHit;
      } else {
        break;
      }
    }
    if node == ROOT {
      if cell.address.depth == 0 {
        break;
      }
      let map = placementOf(cell.address, system);
      cell = parentOf(cell, system);
      course = courseIn(cell);
      node = missLink(placements[map].link, course.octant);
      continue;
    }
    let child = childOf(cell, system, materialOf(node));
    if !isFinal(child, system) {
      cell = child;
      course = courseIn(cell);
      node = hitLink(systems.all[system].root, course.octant);
      continue;
    }
    let struck = strike(child, solidOf(system), own);
    if struck.distance < found.at.distance {
      found = Found(child, struck);
      if anyWillDo || systems.all[system].isPartition != 0 {
        break;
      }
    }
    node = missLink(node, course.octant);
  }
  return found;
}
