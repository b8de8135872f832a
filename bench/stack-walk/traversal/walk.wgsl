// The baseline: the walk that general tracers use. It tests both children of a binary SAH tree,
// enters the nearer, and keeps the other on a stack with its distance.
import package::math::ray::{Ray, crosses, slabsOf};
import package::math::vector::largest;
import package::traversal::hit::{Departure, Hit, NO_LEAF, boxTestCount, hitOnOwnLeaf, rayCount, tryLeaf};
import package::traversal::node::{ROOT, isLeaf, nodes};

// Private, so that they are zeroed once for a pixel and not for every ray.
var<private> waitingNodes: array<u32, 32>;
var<private> waitingDistances: array<f32, 32>;

fn walk(ray: Ray, departure: Departure, limit: f32, anyWillDo: bool) -> Hit {
  rayCount++;
  var hit = hitOnOwnLeaf(ray, departure, limit);
  var node = ROOT;
  var depth = 0u;
  loop {
    if !isLeaf(node) {
      boxTestCount += 2;
      let first = nodes[node].content;
      let a = slabsOf(nodes[first].min, nodes[first].max, ray);
      let b = slabsOf(nodes[first + 1].min, nodes[first + 1].max, ray);
      let crossesB = crosses(b, hit.distance);
      if crosses(a, hit.distance) {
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
    } else if node != departure.leaf {
      if tryLeaf(node, ray, slabsOf(nodes[node].min, nodes[node].max, ray), &hit) && anyWillDo {
        break;
      }
    }
    while depth > 0 && waitingDistances[depth - 1] > hit.distance {
      depth--;
    }
    if depth == 0 {
      break;
    }
    depth--;
    node = waitingNodes[depth];
  }
  return hit;
}
