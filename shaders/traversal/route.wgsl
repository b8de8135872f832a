// What a search and the walk tell each other.
import package::traversal::node::{ROOT, hitLink};

struct Route {
  // Whose links to follow. Those of octant 0 lead through the nodes in their stored order.
  octant: u32,
  first: u32,
  // Unless this is ROOT, the walk goes round from the end of the tree to its start, and stops here.
  home: u32,
}

fn fromRoot(octant: u32) -> Route {
  return Route(octant, hitLink(ROOT, octant), ROOT);
}

// The verdicts of a leaf test.
const GO_ON = 0u;
// Nothing that is left in this leaf's partition can be better.
const LEAVE_PARTITION = 1u;
const STOP = 2u;
