struct Ray {
  origin: vec3f,
  // Of unit length.
  direction: vec3f,
  // One over the direction.
  inverse: vec3f,
}

// A component near zero counts as slightly positive, which makes every box half open:
// a ray that lies in the face between two boxes is inside exactly one of them.
fn rayAlong(origin: vec3f, direction: vec3f) -> Ray {
  return Ray(origin, direction, 1 / select(direction, vec3f(1e-20), abs(direction) < vec3f(1e-20)));
}

// Bounds on a set of rays: their origins are within `spread` of `origin`, and each direction has a positive multiple
// that lies between the two given.
struct Bundle {
  origin: vec3f,
  spread: vec3f,
  lowDirection: vec3f,
  highDirection: vec3f,
}

// The distances at which a ray enters and leaves the slab between a box's two faces, on each axis.
struct Slabs {
  enter: vec3f,
  leave: vec3f,
}

fn slabsOf(low: vec3f, high: vec3f, ray: Ray) -> Slabs {
  let toLow = (low - ray.origin) * ray.inverse;
  let toHigh = (high - ray.origin) * ray.inverse;
  return Slabs(min(toLow, toHigh), max(toLow, toHigh));
}

// Whether the ray is inside the box anywhere after its origin and up to `limit`.
fn crosses(slabs: Slabs, limit: f32) -> bool {
  let enter = max(slabs.enter, vec3f(1e-30));
  return all(enter <= min(min(slabs.leave.yzx, vec3f(limit)), slabs.leave.zxy));
}
