// The baseline: the walk that general tracers use. It tests both children of a binary SAH tree,
// enters the nearer, and keeps the other on a stack with its distance.
import package::math::ray::{crosses, slabsOf};
import package::math::vector::largest;
import package::searches::ray::{Search, keyOf, testLeaf};
import package::traversal::counts::boxTestCount;
import package::traversal::node::{ROOT, isLeaf, nodes};
import package::traversal::route::STOP;

// Private, so that they are zeroed once for a pixel and not for every ray.
var<private> waitingNodes: array<u32, 32>;
var<private> waitingDistances: array<f32, 32>;

fn runRaySearch(search: ptr<function, Search>) {
  let ray = (*search).ray;
  var node = ROOT;
  var depth = 0u;
  loop {
    if !isLeaf(node) {
      boxTestCount += 2;
      let first = nodes[node].content;
      let a = slabsOf(nodes[first].min, nodes[first].max, ray);
      let b = slabsOf(nodes[first + 1].min, nodes[first + 1].max, ray);
      let crossesB = crosses(b, (*search).hit.distance);
      if crosses(a, (*search).hit.distance) {
        node = first;
        if crossesB {
          let isSwapped = largest(b.enter) < largest(a.enter);
          node = first + u32(isSwapped);
          waitingNodes[depth] = first + u32(!isSwapped);
          waitingDistances[depth] = max(largest(a.enter), largest(b.enter));
          depth++;
        }
        continue;
      }
      if crossesB {
        node = first + 1;
        continue;
      }
    } else if node != (*search).departure.leaf {
      if testLeaf(search, node, keyOf(search, node)) == STOP {
        break;
      }
    }
    while depth > 0 && waitingDistances[depth - 1] > (*search).hit.distance {
      depth--;
    }
    if depth == 0 {
      break;
    }
    depth--;
    node = waitingNodes[depth];
  }
}
