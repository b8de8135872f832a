// The walk: one loop and one index, with no stack. It is linked with a search, which supplies:
// - `Search`, its state;
// - `keyOf`, which gives the `Key` of a node's box, and may be asked twice.
//   A key has a `rank`: the lower, the more promising;
// - `isInBound`, whether a box with that key can still hold something better than what has been found;
// - `testLeaf`, which gives one of the verdicts of `route.wgsl`;
// - `visit`, which is told of every box test, and says whether to enter the node.
import package::traversal::node::{IS_LEAF, ROOT, hitLink, isLeaf, missLink, nodes};
import package::traversal::route::{GO_ON, LEAVE_PARTITION, Route, STOP, fromRoot};
import search::{Key, Search, isInBound, keyOf, testLeaf, visit};

fn isBefore(home: u32, node: u32) -> bool {
  return node != ROOT && node != home;
}

// The next leaf whose box the search enters, from a node on; or else where the route ends.
// Leaves are tested outside this loop, so that lanes which run in lockstep test theirs together.
fn nextLeaf(state: ptr<function, Search>, route: Route, first: u32) -> u32 {
  var node = first;
  while isBefore(route.home, node) {
    // Both links are read before the test, so that a CPU which guessed its outcome wrongly has them at hand.
    let onMiss = missLink(node, route.octant);
    let onHit = hitLink(node, route.octant);
    if !visit(state, node, isInBound(state, keyOf(state, node))) {
      node = onMiss;
    } else if onHit < IS_LEAF {
      node = onHit;
    } else {
      break;
    }
  }
  return node;
}

// `tested` is a leaf to pass over, or ROOT.
fn followLinks(state: ptr<function, Search>, route: Route, tested: u32) {
  var node = route.first;
  var goesRound = route.home != ROOT;
  loop {
    node = nextLeaf(state, route, node);
    if isBefore(route.home, node) {
      var verdict = GO_ON;
      if node != tested {
        verdict = testLeaf(state, node, keyOf(state, node));
      }
      if verdict == STOP {
        break;
      }
      if verdict == LEAVE_PARTITION {
        node = nodes[node].home;
      }
      node = missLink(node, route.octant);
    }
    if goesRound && node == ROOT {
      goesRound = false;
      node = hitLink(ROOT, route.octant);
    }
    if !isBefore(route.home, node) {
      break;
    }
  }
}

// The leaf that is reached by always taking the child of lowest rank; ROOT if the search refuses all of some node's.
fn descend(state: ptr<function, Search>) -> u32 {
  var node = ROOT;
  while !isLeaf(node) {
    var best = ROOT;
    var bestRank = 0.0;
    for (var child = hitLink(node, 0); child != missLink(node, 0); child = missLink(child, 0)) {
      let key = keyOf(state, child);
      let isBest = visit(state, child, isInBound(state, key)) & ((best == ROOT) | (key.rank < bestRank));
      best = select(best, child, isBest);
      bestRank = select(bestRank, key.rank, isBest);
    }
    if best == ROOT {
      return ROOT;
    }
    node = best;
  }
  return node;
}

// For a search that has no direction: a greedy descent for a first bound, and then the links.
fn descendAndFollow(state: ptr<function, Search>) {
  let leaf = descend(state);
  if leaf == ROOT || testLeaf(state, leaf, keyOf(state, leaf)) != STOP {
    followLinks(state, fromRoot(0), leaf);
  }
}
