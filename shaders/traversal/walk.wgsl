// The walk: one loop and one index, with no stack. It is linked with a search, which supplies:
// - `Search`, its state;
// - `keyOf`, which gives the `Key` of a node's box. A key has a `rank`: the lower, the more promising;
// - `isInBound`, whether a box with that key can still hold something better than what has been found;
// - `testLeaf`, which gives one of the verdicts of `route.wgsl`;
// - `visit`, which is told of every box test, and says whether to enter the node.
import package::traversal::node::{IS_LEAF, ROOT, hitLink, isLeaf, missLink, nodes};
import package::traversal::route::{GO_ON, LEAVE_PARTITION, Route, STOP, fromRoot};
import search::{Search, isInBound, keyOf, testLeaf, visit};

// `tested` is a leaf to pass over, or ROOT.
fn followLinks(state: ptr<function, Search>, route: Route, tested: u32) {
  var node = route.first;
  var goesRound = route.home != ROOT;
  loop {
    while node != ROOT && node != route.home {
      // Both links are read before the test, so that a CPU which guessed its outcome wrongly has them at hand.
      let onMiss = missLink(node, route.octant);
      let onHit = hitLink(node, route.octant);
      let key = keyOf(state, node);
      if !visit(state, node, isInBound(state, key)) {
        node = onMiss;
      } else if onHit < IS_LEAF {
        node = onHit;
      } else if node == tested {
        node = onMiss;
      } else {
        let verdict = testLeaf(state, node, key);
        if verdict == GO_ON {
          node = onMiss;
        } else if verdict == LEAVE_PARTITION {
          node = missLink(nodes[node].home, route.octant);
        } else {
          return;
        }
      }
    }
    if !goesRound {
      break;
    }
    goesRound = false;
    node = hitLink(ROOT, route.octant);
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
