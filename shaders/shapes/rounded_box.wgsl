// All points within a radius of a smaller box. Its variant is that radius, in ROUNDING_STEPS to half its shortest side.
import package::math::ray::{Ray, Slabs};
import package::math::vector::frameAround;
import package::shapes::box::{boxNearest, boxSpan};
import package::shapes::kinds::{Contact, ROUNDING_STEPS};
import package::shapes::sphere::sphereRadius;

const MOST_STEPS = 24;

struct RoundedBox {
  center: vec3f,
  // Half the size of the smaller box.
  core: vec3f,
  radius: f32,
}

fn roundedBoxOf(low: vec3f, high: vec3f, variant: u32) -> RoundedBox {
  let radius = sphereRadius(low, high) * f32(variant) / f32(ROUNDING_STEPS);
  return RoundedBox(0.5 * (low + high), max(0.5 * (high - low) - radius, vec3f(0)), radius);
}

fn fromCore(shape: RoundedBox, point: vec3f) -> vec3f {
  return point - clamp(point, -shape.core, shape.core);
}

// How far it is to the surface from a point on the bounds, relative to the centre; negative for a miss.
// The distance to a convex shape is convex along a line, so Newton's steps never overshoot. A flat face takes none.
fn approach(shape: RoundedBox, start: vec3f, direction: vec3f) -> f32 {
  var travelled = 0.0;
  for (var attempt = 0; attempt < MOST_STEPS; attempt++) {
    let offset = fromCore(shape, start + travelled * direction);
    let distance = length(offset);
    if distance - shape.radius <= 1e-4 * shape.radius {
      break;
    }
    let closing = -dot(offset, direction) / distance;
    if closing <= 1e-6 {
      return -1;
    }
    travelled += (distance - shape.radius) / closing;
  }
  return travelled;
}

fn roundedBoxSpan(low: vec3f, high: vec3f, variant: u32, ray: Ray, slabs: Slabs) -> vec2f {
  let shape = roundedBoxOf(low, high, variant);
  let outer = boxSpan(slabs);
  let half = shape.core + shape.radius;
  let start = ray.origin - shape.center;
  let near = approach(shape, clamp(start + outer.x * ray.direction, -half, half), ray.direction);
  if near < 0 {
    return vec2f(-1);
  }
  return outer + vec2f(near, -max(approach(shape, clamp(start + outer.y * ray.direction, -half, half), -ray.direction), 0));
}

fn roundedBoxContact(low: vec3f, high: vec3f, variant: u32, ray: Ray, distance: f32, isInside: bool) -> Contact {
  let shape = roundedBoxOf(low, high, variant);
  let point = ray.origin - shape.center + distance * ray.direction;
  let offset = fromCore(shape, point);
  let normal = normalize(offset + select(-1e-15, 1e-15, isInside) * ray.direction);
  let position = clamp(shape.center + point - offset + shape.radius * normal, low, high);
  // On a flat face the position is exact, as it is on a box.
  let onFace = select(position, select(low, high, normal > vec3f(0)), abs(normal) >= vec3f(1));
  return Contact(onFace, frameAround(select(normal, -normal, isInside)));
}

fn roundedBoxNearest(low: vec3f, high: vec3f, variant: u32, point: vec3f) -> vec3f {
  let shape = roundedBoxOf(low, high, variant);
  let offset = fromCore(shape, point - shape.center);
  if dot(offset, offset) <= 1e-30 {
    return boxNearest(low, high, point);
  }
  return point - offset + shape.radius * normalize(offset);
}
