import package::math::ray::{Ray, Slabs, slabsOf};
import package::math::vector::{firstOfLargest, largest, smallest};
import package::shapes::kinds::Contact;

// Where a ray that is known to cross the box enters and leaves it.
fn boxSpan(slabs: Slabs) -> vec2f {
  return vec2f(largest(slabs.enter), smallest(slabs.leave));
}

// The position lies exactly in the plane of its face. So the next ray needs no offset, and a neighbour
// that touches the face is met at distance 0: no light leaks through a seam, however coarse the floats.
fn boxContact(low: vec3f, high: vec3f, ray: Ray, distance: f32, isInside: bool) -> Contact {
  let slabs = slabsOf(low, high, ray);
  let isFace = firstOfLargest(select(slabs.enter, -slabs.leave, isInside));
  let runsDown = ray.inverse < vec3f(0);
  let plane = select(select(low, high, runsDown), select(high, low, runsDown), isInside);
  let normal = select(vec3f(0), select(vec3f(-1), vec3f(1), runsDown), isFace);
  return Contact(select(clamp(ray.origin + distance * ray.direction, low, high), plane, isFace), mat3x3f(normal.zxy, normal.yzx, normal));
}

// From inside, the nearest point is on the nearest face.
fn boxNearest(low: vec3f, high: vec3f, point: vec3f) -> vec3f {
  let depths = min(point - low, high - point);
  let face = select(high, low, point - low < high - point);
  return select(clamp(point, low, high), face, firstOfLargest(-depths) & (depths > vec3f(0)));
}
