// The walk that general tracers use, for any search: test all children, and enter them from a stack, best first.
import package::lab::variant::STACK_SIZE;
import package::traversal::node::{ROOT, hitLink, isLeaf, missLink};
import package::traversal::route::STOP;
import search::{Search, isInBound, keyOf, testLeaf, visit, worstRank};

// Private, so that they are zeroed once for an invocation and not for every search.
var<private> waiting: array<u32, STACK_SIZE>;
var<private> ranks: array<f32, STACK_SIZE>;

// `tested` is a leaf to pass over, or ROOT.
fn walkWithStack(state: ptr<function, Search>, tested: u32) {
  var node = ROOT;
  var depth = 0u;
  loop {
    if !isLeaf(node) {
      let base = depth;
      for (var child = hitLink(node, 0); child != missLink(node, 0); child = missLink(child, 0)) {
        let key = keyOf(state, child);
        if visit(state, child, isInBound(state, key)) {
          var place = depth;
          for (; place > base && ranks[place - 1] < key.rank; place--) {
            waiting[place] = waiting[place - 1];
            ranks[place] = ranks[place - 1];
          }
          waiting[place] = child;
          ranks[place] = key.rank;
          depth++;
        }
      }
    } else if node != tested && testLeaf(state, node, keyOf(state, node)) == STOP {
      return;
    }
    while depth > 0 && ranks[depth - 1] > worstRank(state) {
      depth--;
    }
    if depth == 0 {
      return;
    }
    depth--;
    node = waiting[depth];
  }
}
