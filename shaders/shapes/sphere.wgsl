import package::math::ray::Ray;
import package::math::vector::{directionOr, frameAround, smallest};
import package::shapes::kinds::Contact;

fn sphereRadius(low: vec3f, high: vec3f) -> f32 {
  return 0.5 * smallest(high - low);
}

// Where the ray's line enters and leaves the ball; both negative if it misses.
fn ballSpan(center: vec3f, radius: f32, ray: Ray) -> vec2f {
  let toCenter = center - ray.origin;
  let along = dot(toCenter, ray.direction);
  // Measured from the line's closest point, which keeps its precision for a small sphere far away.
  let aside = toCenter - along * ray.direction;
  let halfChordSquared = radius * radius - dot(aside, aside);
  return select(vec2f(-1), along + vec2f(-1, 1) * sqrt(max(halfChordSquared, 0)), halfChordSquared > 0);
}

fn sphereSpan(low: vec3f, high: vec3f, ray: Ray) -> vec2f {
  return ballSpan(0.5 * (low + high), sphereRadius(low, high), ray);
}

fn sphereContact(low: vec3f, high: vec3f, ray: Ray, distance: f32, isInside: bool) -> Contact {
  let center = 0.5 * (low + high);
  let normal = normalize(ray.origin - center + distance * ray.direction - 1e-15 * ray.direction);
  return Contact(clamp(center + sphereRadius(low, high) * normal, low, high), frameAround(select(normal, -normal, isInside)));
}

fn sphereNearest(low: vec3f, high: vec3f, point: vec3f) -> vec3f {
  let center = 0.5 * (low + high);
  return center + sphereRadius(low, high) * directionOr(point - center, vec3f(0, 1, 0));
}
