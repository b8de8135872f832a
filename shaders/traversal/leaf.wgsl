// What the leaves of the tree are. A tree of a user's own primitives is linked with another module in this one's place.
import package::math::ray::{Ray, Slabs};
import package::shapes::shape::{shapeNearest, shapeSpan};
import package::traversal::node::{kindOf, nodes};

// Where a ray that crosses the leaf's box enters and leaves its shape. It misses unless it leaves after 0.
fn leafSpan(leaf: u32, ray: Ray, slabs: Slabs) -> vec2f {
  return shapeSpan(kindOf(leaf), nodes[leaf].min, nodes[leaf].max, ray, slabs);
}

// The point of its surface that is nearest to a point, inside or out.
fn leafNearest(leaf: u32, point: vec3f) -> vec3f {
  return shapeNearest(kindOf(leaf), nodes[leaf].min, nodes[leaf].max, point);
}
