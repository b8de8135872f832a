// A round cylinder with flat ends. Its variant is its axis.
import package::math::ray::{Ray, Slabs};
import package::math::vector::{directionOr, frameAround, smallest};
import package::shapes::box::boxNearest;
import package::shapes::kinds::Contact;

fn axisMask(axis: u32) -> vec3f {
  return vec3f(vec3u(axis) == vec3u(0, 1, 2));
}

fn cylinderRadius(low: vec3f, high: vec3f, along: vec3f) -> f32 {
  return 0.5 * smallest(high - low + along * 1e20);
}

// Where the ray's line enters and leaves the endless tube.
fn tubeSpan(low: vec3f, high: vec3f, along: vec3f, ray: Ray) -> vec2f {
  let toCenter = (0.5 * (low + high) - ray.origin) * (1 - along);
  let direction = ray.direction * (1 - along);
  let speedSquared = max(dot(direction, direction), 1e-20);
  let closest = dot(toCenter, direction) / speedSquared;
  let aside = toCenter - closest * direction;
  let radius = cylinderRadius(low, high, along);
  let clearance = radius * radius - dot(aside, aside);
  return select(vec2f(-1), closest + vec2f(-1, 1) * sqrt(max(clearance, 0) / speedSquared), clearance > 0);
}

fn cylinderSpan(low: vec3f, high: vec3f, axis: u32, ray: Ray, slabs: Slabs) -> vec2f {
  let along = axisMask(axis);
  let tube = tubeSpan(low, high, along, ray);
  let span = vec2f(max(tube.x, dot(slabs.enter, along)), min(tube.y, dot(slabs.leave, along)));
  return select(vec2f(-1), span, span.x <= span.y);
}

fn cylinderContact(low: vec3f, high: vec3f, axis: u32, ray: Ray, distance: f32, isInside: bool) -> Contact {
  let along = axisMask(axis);
  let tube = tubeSpan(low, high, along, ray);
  let position = clamp(ray.origin + distance * ray.direction, low, high);
  if select(distance > tube.x, (distance < tube.y), isInside) {
    let normal = along * select(1.0, -1.0, dot(ray.inverse, along) > 0);
    let end = select(low, high, (dot(normal, along) > 0) != isInside);
    return Contact(select(position, end, along > vec3f(0)), mat3x3f(normal.zxy, normal.yzx, normal));
  }
  let center = 0.5 * (low + high);
  let outward = normalize((ray.origin - center + distance * ray.direction + 1e-15) * (1 - along));
  let onTube = clamp(center + cylinderRadius(low, high, along) * outward, low, high);
  return Contact(select(onTube, position, along > vec3f(0)), frameAround(select(outward, -outward, isInside)));
}

// Cut through its axis and the point, a cylinder is a rectangle.
fn cylinderNearest(low: vec3f, high: vec3f, axis: u32, point: vec3f) -> vec3f {
  let along = axisMask(axis);
  let center = 0.5 * (low + high);
  let outward = directionOr((point - center) * (1 - along), along.zxy);
  let half = vec3f(cylinderRadius(low, high, along), 0.5 * dot(high - low, along), 1e20);
  let inCut = boxNearest(-half, half, vec3f(dot(point - center, outward), dot(point - center, along), 0));
  return center + inCut.x * outward + inCut.y * along;
}
