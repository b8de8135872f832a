import package::math::ray::{Ray, Slabs, slabsOf};
import package::shapes::kinds::Contact;
import package::shapes::shape::{shapeContact, shapeSpan};
import package::traversal::node::{ROOT, kindOf, nodes};

// The root is never a leaf, so its index is free to mean none.
const NO_LEAF = ROOT;

struct Hit {
  leaf: u32,
  distance: f32,
  // Whether the ray meets the surface from within the shape.
  isInside: bool,
}

// The surface that a ray starts on, if any, and whether it heads into that shape.
struct Departure {
  leaf: u32,
  isInward: bool,
  // For a ray that starts on no surface: a node before which it is known to hit nothing.
  hint: u32,
}

const NO_HINT = 0xffffffffu;

fn fromSurface(leaf: u32, isInward: bool) -> Departure {
  return Departure(leaf, isInward, NO_HINT);
}

fn fromSpace(hint: u32) -> Departure {
  return Departure(NO_LEAF, false, hint);
}

// Counted for the statistics; an invocation starts with none.
var<private> rayCount: u32 = 0;
var<private> boxTestCount: u32 = 0;

fn leafSpan(leaf: u32, ray: Ray, slabs: Slabs) -> vec2f {
  return shapeSpan(kindOf(leaf), nodes[leaf].min, nodes[leaf].max, ray, slabs);
}

// Makes a leaf the hit if the ray meets it sooner, and says whether it did.
fn tryLeaf(leaf: u32, ray: Ray, slabs: Slabs, hit: ptr<function, Hit>) -> bool {
  let span = leafSpan(leaf, ray, slabs);
  if span.x >= 0 {
    if span.x < (*hit).distance {
      *hit = Hit(leaf, span.x, false);
      return true;
    }
  } else if span.y > 0 && span.y < (*hit).distance {
    *hit = Hit(leaf, span.y, true);
    return true;
  }
  return false;
}

// Shapes are convex: a ray that heads out of one cannot meet it again, and one that heads in must.
fn hitOnOwnLeaf(ray: Ray, departure: Departure, limit: f32) -> Hit {
  if departure.isInward {
    let leaf = departure.leaf;
    let slabs = slabsOf(nodes[leaf].min, nodes[leaf].max, ray);
    let distance = max(leafSpan(leaf, ray, slabs).y, 0);
    if distance < limit {
      return Hit(leaf, distance, true);
    }
  }
  return Hit(NO_LEAF, limit, false);
}

fn contactAt(hit: Hit, ray: Ray) -> Contact {
  return shapeContact(kindOf(hit.leaf), nodes[hit.leaf].min, nodes[hit.leaf].max, ray, hit.distance, hit.isInside);
}
