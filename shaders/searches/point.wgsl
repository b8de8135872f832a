// The search for the surface that is nearest to a point. Distances are squared.
import package::traversal::counts::countVisit;
import package::traversal::leaf::leafNearest;
import package::traversal::node::nodes;
import package::traversal::route::GO_ON;

struct Search {
  point: vec3f,
  // The best so far, and the place on it.
  leaf: u32,
  nearest: vec3f,
  distanceSquared: f32,
}

struct Key {
  rank: f32,
}

fn keyOf(search: ptr<function, Search>, node: u32) -> Key {
  let offset = (*search).point - clamp((*search).point, nodes[node].min, nodes[node].max);
  return Key(dot(offset, offset));
}

fn isInBound(search: ptr<function, Search>, key: Key) -> bool {
  return key.rank < (*search).distanceSquared;
}

fn testLeaf(search: ptr<function, Search>, leaf: u32, key: Key) -> u32 {
  let point = (*search).point;
  let nearest = leafNearest(leaf, point);
  let distanceSquared = dot(nearest - point, nearest - point);
  if distanceSquared < (*search).distanceSquared {
    *search = Search(point, leaf, nearest, distanceSquared);
  }
  return GO_ON;
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  return countVisit(isInBound);
}
