// The table of shapes.
import package::features::{HAS_OTHER_SHAPES, HAS_SPHERES};
import package::math::ray::{Ray, Slabs};
import package::shapes::box::{boxContact, boxNearest, boxSpan};
import package::shapes::cylinder::{cylinderContact, cylinderNearest, cylinderSpan};
import package::shapes::kinds::{CYLINDER, Contact, FAMILY_BITS, ROUNDED_BOX, SPHERE};
import package::shapes::rounded_box::{roundedBoxContact, roundedBoxNearest, roundedBoxSpan};
import package::shapes::sphere::{sphereContact, sphereNearest, sphereSpan};

fn familyOf(kind: u32) -> u32 {
  return kind & ((1u << FAMILY_BITS) - 1);
}

// Where a ray that crosses the bounds enters and leaves the shape. It misses unless it leaves after 0.
fn shapeSpan(kind: u32, low: vec3f, high: vec3f, ray: Ray, slabs: Slabs) -> vec2f {
  if HAS_SPHERES && kind == SPHERE {
    return sphereSpan(low, high, ray);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == CYLINDER {
    return cylinderSpan(low, high, kind >> FAMILY_BITS, ray, slabs);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == ROUNDED_BOX {
    return roundedBoxSpan(low, high, kind >> FAMILY_BITS, ray, slabs);
  }
  return boxSpan(slabs);
}

fn shapeContact(kind: u32, low: vec3f, high: vec3f, ray: Ray, distance: f32, isInside: bool) -> Contact {
  if HAS_SPHERES && kind == SPHERE {
    return sphereContact(low, high, ray, distance, isInside);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == CYLINDER {
    return cylinderContact(low, high, kind >> FAMILY_BITS, ray, distance, isInside);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == ROUNDED_BOX {
    return roundedBoxContact(low, high, kind >> FAMILY_BITS, ray, distance, isInside);
  }
  return boxContact(low, high, ray, distance, isInside);
}

fn shapeNearest(kind: u32, low: vec3f, high: vec3f, point: vec3f) -> vec3f {
  if HAS_SPHERES && kind == SPHERE {
    return sphereNearest(low, high, point);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == CYLINDER {
    return cylinderNearest(low, high, kind >> FAMILY_BITS, point);
  }
  if HAS_OTHER_SHAPES && familyOf(kind) == ROUNDED_BOX {
    return roundedBoxNearest(low, high, kind >> FAMILY_BITS, point);
  }
  return boxNearest(low, high, point);
}
