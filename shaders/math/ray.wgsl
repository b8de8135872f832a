struct Ray {
  origin: vec3f,
  // Of unit length.
  direction: vec3f,
}

// One over the direction. A component near zero counts as slightly positive, which makes every box half open:
// a ray that lies in the face between two boxes is inside exactly one of them.
fn inverseDirection(ray: Ray) -> vec3f {
  return 1 / select(ray.direction, vec3f(1e-20), abs(ray.direction) < vec3f(1e-20));
}

// The distances at which a ray enters and leaves the slab between a box's two faces, on each axis.
struct Slabs {
  enter: vec3f,
  leave: vec3f,
}

fn slabsOf(low: vec3f, high: vec3f, origin: vec3f, inverse: vec3f) -> Slabs {
  let toLow = (low - origin) * inverse;
  let toHigh = (high - origin) * inverse;
  return Slabs(min(toLow, toHigh), max(toLow, toHigh));
}

// Whether the ray is inside the box anywhere after its origin and up to `limit`.
fn crosses(slabs: Slabs, limit: f32) -> bool {
  let enter = max(slabs.enter, vec3f(1e-30));
  return all(enter <= min(min(slabs.leave.yzx, vec3f(limit)), slabs.leave.zxy));
}
