// The ray search as the lab varies it: with other bounding volumes, without the shortcuts, and watched.
import package::lab::variant::{BOXES, SHORTCUTS, SLABS, SPHERES, VOLUME, WALK, alongDiagonals, volumes};
import package::lab::watch::watchVisit;
import package::math::ray::{Ray, Slabs};
import package::searches::ray;
import package::shapes::sphere::ballSpan;
import package::traversal::route::{GO_ON, LEAVE_PARTITION};

alias Search = ray::Search;

var<private> diagonalOrigin: vec4f = vec4f(0);
var<private> diagonalInverse: vec4f = vec4f(0);

fn prepare(line: Ray) {
  let direction = alongDiagonals(line.direction);
  diagonalOrigin = alongDiagonals(line.origin);
  diagonalInverse = 1 / select(direction, vec4f(1e-20), abs(direction) < vec4f(1e-20));
}

fn keyOf(search: ptr<function, Search>, node: u32) -> ray::Key {
  if VOLUME == SPHERES {
    let span = ballSpan(volumes[node].low.xyz, volumes[node].low.w, (*search).ray);
    return ray::keyOfSlabs(Slabs(span.xxx, span.yyy));
  }
  let key = ray::keyOf(search, node);
  if VOLUME == SLABS {
    let toLow = (volumes[node].low - diagonalOrigin) * diagonalInverse;
    let toHigh = (volumes[node].high - diagonalOrigin) * diagonalInverse;
    let enter = min(toLow, toHigh);
    let leave = max(toLow, toHigh);
    return ray::keyOfSlabs(Slabs(max(key.slabs.enter, max(enter.xyz, enter.www)), min(key.slabs.leave, min(leave.xyz, leave.www))));
  }
  return key;
}

fn isInBound(search: ptr<function, Search>, key: ray::Key) -> bool {
  return ray::isInBound(search, key);
}

fn worstRank(search: ptr<function, Search>) -> f32 {
  return (*search).hit.distance;
}

fn testLeaf(search: ptr<function, Search>, leaf: u32, key: ray::Key) -> u32 {
  // A shape is fitted in its box, whatever bounds it here.
  var boxKey = key;
  if VOLUME != BOXES {
    boxKey = ray::keyOf(search, leaf);
    if !ray::isInBound(search, boxKey) {
      return GO_ON;
    }
  }
  let verdict = ray::testLeaf(search, leaf, boxKey);
  return select(verdict, GO_ON, WALK != SHORTCUTS && verdict == LEAVE_PARTITION);
}

fn visit(search: ptr<function, Search>, node: u32, isInBound: bool) -> bool {
  watchVisit(node, isInBound, (*search).hit.distance);
  return ray::visit(search, node, isInBound);
}
