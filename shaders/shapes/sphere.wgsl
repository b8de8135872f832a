import package::math::ray::Ray;
import package::math::vector::{frameAround, smallest};
import package::shapes::kinds::Contact;

fn sphereRadius(low: vec3f, high: vec3f) -> f32 {
  return 0.5 * smallest(high - low);
}

// Where the ray's line enters and leaves the sphere; both negative if it misses.
fn sphereSpan(low: vec3f, high: vec3f, ray: Ray) -> vec2f {
  let toCenter = 0.5 * (low + high) - ray.origin;
  let along = dot(toCenter, ray.direction);
  // Measured from the line's closest point, which keeps its precision for a small sphere far away.
  let aside = toCenter - along * ray.direction;
  let radius = sphereRadius(low, high);
  let halfChordSquared = radius * radius - dot(aside, aside);
  return select(vec2f(-1), along + vec2f(-1, 1) * sqrt(max(halfChordSquared, 0)), halfChordSquared > 0);
}

fn sphereContact(low: vec3f, high: vec3f, ray: Ray, distance: f32, isInside: bool) -> Contact {
  let center = 0.5 * (low + high);
  let normal = normalize(ray.origin - center + distance * ray.direction - 1e-15 * ray.direction);
  return Contact(clamp(center + sphereRadius(low, high) * normal, low, high), frameAround(select(normal, -normal, isInside)));
}
