// The search for the first leaf that any ray of a bundle may touch. All of its rays are in one octant.
import package::math::constants::FAR;
import package::math::ray::{Bundle, Ray, Slabs, crosses, rayAlong, slabsOf};
import package::traversal::counts::countVisit;
import package::traversal::node::{ROOT, nodes};
import package::traversal::route::STOP;

struct Search {
  // The rays along the bundle's two extreme directions.
  low: Ray,
  high: Ray,
  spread: vec3f,
  leaf: u32,
}

struct Key {
  rank: f32,
  slabs: Slabs,
}

fn searchAlong(rays: Bundle) -> Search {
  return Search(rayAlong(rays.origin, rays.lowDirection), rayAlong(rays.origin, rays.highDirection), rays.spread, ROOT);
}

fn keyOf(search: ptr<function, Search>, node: u32) -> Key {
  let low = nodes[node].min - (*search).spread;
  let high = nodes[node].max + (*search).spread;
  let a = slabsOf(low, high, (*search).low);
  let b = slabsOf(low, high, (*search).high);
  return Key(0, Slabs(min(a.enter, b.enter), max(a.leave, b.leave)));
}

fn isInBound(search: ptr<function, Search>, key: Key) -> bool {
  return crosses(key.slabs, FAR);
}

fn testLeaf(search: ptr<function, Search>, leaf: u32, key: Key) -> u32 {
  (*search).leaf = leaf;
  return STOP;
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  return countVisit(isInBound);
}
