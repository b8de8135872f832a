// The search for the first leaf that touches a box.
import package::traversal::counts::countVisit;
import package::traversal::node::nodes;
import package::traversal::route::STOP;

struct Search {
  low: vec3f,
  high: vec3f,
  leaf: u32,
}

struct Key {
  rank: f32,
  gaps: vec3f,
}

fn keyOf(search: ptr<function, Search>, node: u32) -> Key {
  return Key(0, max(nodes[node].min - (*search).high, (*search).low - nodes[node].max));
}

fn isInBound(search: ptr<function, Search>, key: Key) -> bool {
  return all(key.gaps <= vec3f(0));
}

fn testLeaf(search: ptr<function, Search>, leaf: u32, key: Key) -> u32 {
  (*search).leaf = leaf;
  return STOP;
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  return countVisit(isInBound);
}
