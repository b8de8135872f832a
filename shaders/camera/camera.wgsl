import package::math::ray::Ray;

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
  return Ray(camera.position, normalize(camera.frame * vec3f(place * camera.extent, 1)));
}
