// The table of shapes.
import package::features::HAS_ROUND_SHAPES;
import package::math::ray::{Ray, Slabs};
import package::shapes::box::{boxContact, boxSpan};
import package::shapes::kinds::{BOX, Contact};
import package::shapes::sphere::{sphereContact, sphereSpan};

// Where a ray that crosses the bounds enters and leaves the shape. It misses unless it leaves after 0.
fn shapeSpan(kind: u32, low: vec3f, high: vec3f, ray: Ray, slabs: Slabs) -> vec2f {
  if !HAS_ROUND_SHAPES || kind == BOX {
    return boxSpan(slabs);
  }
  return sphereSpan(low, high, ray);
}

fn shapeContact(kind: u32, low: vec3f, high: vec3f, ray: Ray, distance: f32, isInside: bool) -> Contact {
  if !HAS_ROUND_SHAPES || kind == BOX {
    return boxContact(low, high, ray, distance, isInside);
  }
  return sphereContact(low, high, ray, distance, isInside);
}
