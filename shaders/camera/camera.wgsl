// A place in the picture runs from -1 to 1 across it, and up it.
import package::features::HAS_OPTICS;
import package::math::constants::PI;
import package::math::equirect::directionOnMap;
import package::math::ray::{Bundle, Ray, rayAlong};
import package::sampling::warp::inAperture;

const PERSPECTIVE = 0u;
const ORTHOGRAPHIC = 1u;
const FISHEYE = 2u;
const PANORAMIC = 3u;

struct Camera {
  position: vec3f,
  projection: u32,
  // Right, up and forward.
  frame: mat3x3f,
  // Half the width and height of the picture: one unit ahead, in scene units, or in radians, by the projection.
  extent: vec2f,
  // The radius of the lens, and how far ahead it is focused.
  aperture: f32,
  focus: f32,
  blades: u32,
  // In turns.
  bladeTurn: f32,
}

@group(0) @binding(5) var<uniform> camera: Camera;

// Of a point that is given in pixels from the top left corner.
fn placeIn(pictureSize: vec2f, point: vec2f) -> vec2f {
  return point / pictureSize * vec2f(2, -2) + vec2f(-1, 1);
}

fn isFlat() -> bool {
  return !HAS_OPTICS || camera.projection <= ORTHOGRAPHIC;
}

fn hasLens() -> bool {
  return HAS_OPTICS && camera.aperture > 0;
}

// A fisheye's picture ends where it looks straight back.
fn isInView(place: vec2f) -> bool {
  return !HAS_OPTICS || camera.projection != FISHEYE || length(place * camera.extent) <= PI;
}

// `random` chooses the point on the lens.
fn cameraRay(place: vec2f, random: vec2f) -> Ray {
  let point = place * camera.extent;
  if !HAS_OPTICS {
    return rayAlong(camera.position, normalize(camera.frame * vec3f(point, 1)));
  }
  var start = vec2f(0);
  var toward = vec3f(point, 1);
  switch camera.projection {
    case ORTHOGRAPHIC: {
      start = point;
      toward = vec3f(0, 0, 1);
    }
    case FISHEYE: {
      let angle = max(length(point), 1e-9);
      toward = vec3f(point * (sin(angle) / angle), cos(angle));
    }
    case PANORAMIC: {
      toward = directionOnMap(place * vec2f(0.5, -0.5) + 0.5) * vec3f(1, 1, -1);
    }
    default: {}
  }
  if hasLens() {
    let onLens = camera.aperture * inAperture(random, camera.blades, camera.bladeTurn);
    start += onLens;
    toward -= vec3f(onLens / camera.focus, 0);
  }
  return rayAlong(camera.position + camera.frame * vec3f(start, 0), normalize(camera.frame * toward));
}

// For a flat projection with no lens: all the rays within `reach` of a place, with room for rounding.
fn cameraBundle(place: vec2f, reach: vec2f) -> Bundle {
  // Safari's compiler cannot index a matrix in a uniform, only a copy of it.
  let frame = camera.frame;
  let middle = frame * vec3f(place * camera.extent, 0);
  let span = reach * camera.extent;
  let stray = abs(frame[0]) * span.x + abs(frame[1]) * span.y + 2e-6 * (1 + length(middle));
  let forward = frame[2];
  if HAS_OPTICS && camera.projection == ORTHOGRAPHIC {
    let blur = 2e-6 * abs(forward);
    return Bundle(camera.position + middle, stray + 1e-6 * abs(camera.position), forward - blur, forward + blur);
  }
  return Bundle(camera.position, vec3f(0), forward + middle - stray, forward + middle + stray);
}

// Ahead of the camera for a flat projection, and from it for a round one.
fn depthAlong(ray: Ray, distance: f32) -> f32 {
  return distance * select(1.0, dot(ray.direction, camera.frame * vec3f(0, 0, 1)), isFlat());
}
