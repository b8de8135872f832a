// The point search, with the lab's other bounding volumes.
import package::lab::variant::{SLABS, SPHERES, VOLUME, alongDiagonals, volumes};
import package::searches::point;

alias Search = point::Search;

fn keyOf(search: ptr<function, Search>, node: u32) -> point::Key {
  if VOLUME == SPHERES {
    let gap = max(length((*search).point - volumes[node].low.xyz) - volumes[node].low.w, 0);
    return point::Key(gap * gap);
  }
  let key = point::keyOf(search, node);
  if VOLUME == SLABS {
    let along = alongDiagonals((*search).point);
    let gaps = max(max(volumes[node].low - along, along - volumes[node].high), vec4f(0));
    let gap = max(max(gaps.x, gaps.y), max(gaps.z, gaps.w));
    return point::Key(max(key.rank, gap * gap / 3));
  }
  return key;
}

fn isInBound(search: ptr<function, Search>, key: point::Key) -> bool {
  return point::isInBound(search, key);
}

fn worstRank(search: ptr<function, Search>) -> f32 {
  return (*search).distanceSquared;
}

fn testLeaf(search: ptr<function, Search>, leaf: u32, key: point::Key) -> u32 {
  return point::testLeaf(search, leaf, key);
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  return point::visit(search, node, isInBound);
}
