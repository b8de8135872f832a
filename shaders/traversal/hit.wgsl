import package::math::ray::Ray;
import package::shapes::kinds::Contact;
import package::shapes::shape::shapeContact;
import package::traversal::node::{ROOT, kindOf, nodes};

// The root is never a leaf, so its index is free to mean none.
const NO_LEAF = ROOT;

struct Hit {
  leaf: u32,
  distance: f32,
  // Whether the ray meets the surface from within the shape.
  isInside: bool,
}

fn contactAt(hit: Hit, ray: Ray) -> Contact {
  return shapeContact(kindOf(hit.leaf), nodes[hit.leaf].min, nodes[hit.leaf].max, ray, hit.distance, hit.isInside);
}
