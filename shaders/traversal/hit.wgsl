import package::ifs::address::Address;
import package::math::ray::Ray;
import package::math::vector::frameAround;
import package::shapes::kinds::Contact;
import package::shapes::shape::shapeContact;
import package::traversal::node::{ROOT, isPlaced, kindOf, materialOf, nodes};

// The root is never a leaf, so its index is free to mean none.
const NO_LEAF = ROOT;

// What was hit of a placed leaf, which its node alone does not tell.
struct Piece {
  position: vec3f,
  // Of any length, on the side that the ray came from.
  normal: vec3f,
  material: u32,
  // Of the cell, in a system.
  address: Address,
}

struct Hit {
  leaf: u32,
  distance: f32,
  // Whether the ray meets the surface from within the shape.
  isInside: bool,
  piece: Piece,
}

fn plainHit(leaf: u32, distance: f32, isInside: bool) -> Hit {
  return Hit(leaf, distance, isInside, Piece());
}

// 0 if nothing was hit.
fn materialAt(hit: Hit) -> u32 {
  return select(select(materialOf(hit.leaf), hit.piece.material, isPlaced(hit.leaf)), 0, hit.leaf == NO_LEAF);
}

fn contactAt(hit: Hit, ray: Ray) -> Contact {
  if isPlaced(hit.leaf) {
    return Contact(hit.piece.position, frameAround(normalize(hit.piece.normal)));
  }
  return shapeContact(kindOf(hit.leaf), nodes[hit.leaf].min, nodes[hit.leaf].max, ray, hit.distance, hit.isInside);
}
