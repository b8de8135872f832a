// The latitude and longitude map of a panorama. Its middle is -Z, +X is to the right of that, and its top is +Y.
import package::math::constants::{PI, TAU};
import package::sampling::warp::onCircle;

fn directionOnMap(place: vec2f) -> vec3f {
  let around = onCircle(place.x - 0.5);
  let down = onCircle(0.5 * place.y);
  return vec3f(down.y * around.y, down.x, -down.y * around.x);
}

fn placeOnMap(direction: vec3f) -> vec2f {
  let angles = atan2(vec2f(direction.x, length(direction.xz)), vec2f(-direction.z + 1e-20, direction.y));
  return angles / vec2f(TAU, PI) + vec2f(0.5, 0);
}
