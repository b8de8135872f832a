import package::math::ray::{Bundle, Ray, rayAlong};

struct Camera {
  position: vec3f,
  // Right, up and forward.
  frame: mat3x3f,
  // Half the width and height of the picture, one unit ahead.
  extent: vec2f,
}

@group(0) @binding(5) var<uniform> camera: Camera;

// `place` runs from -1 to 1 across the picture, and up it.
fn cameraRay(place: vec2f) -> Ray {
  return rayAlong(camera.position, normalize(camera.frame * vec3f(place * camera.extent, 1)));
}

// All the rays within `reach` of a place, with room for rounding.
fn cameraBundle(place: vec2f, reach: vec2f) -> Bundle {
  let middle = camera.frame * vec3f(place * camera.extent, 1);
  let span = reach * camera.extent;
  let stray = abs(camera.frame[0]) * span.x + abs(camera.frame[1]) * span.y + 2e-6 * length(middle);
  return Bundle(camera.position, vec3f(0), middle - stray, middle + stray);
}
