// A ray against the box or sphere at the middle of a cell.
import package::features::HAS_SPHERES;
import package::ifs::address::Address;
import package::ifs::cell::Cell;
import package::math::constants::FAR;
import package::math::ray::{Ray, rayAlong, slabsOf};
import package::shapes::box::{boxContact, boxSpan};
import package::shapes::kinds::Contact;
import package::shapes::sphere::{ballSpan, sphereContact};

// The leaf of a system that a ray starts on, if `isSet`.
struct Own {
  isSet: bool,
  address: Address,
  isInward: bool,
}

struct Strike {
  // FAR for a miss.
  distance: f32,
  isInside: bool,
}

struct Solid {
  half: vec3f,
  isRound: bool,
}

fn grownBy(solid: Solid, fuzz: vec3f) -> vec3f {
  return select(solid.half + fuzz, solid.half.xxx + min(min(fuzz.x, fuzz.y), fuzz.z), solid.isRound);
}

fn spanIn(cell: Cell, solid: Solid) -> vec2f {
  let half = grownBy(solid, cell.fuzz);
  if HAS_SPHERES && solid.isRound {
    let slowness = inverseSqrt(dot(cell.direction, cell.direction));
    return slowness * ballSpan(vec3f(0), half.x, Ray(cell.origin, slowness * cell.direction, vec3f(0)));
  }
  return boxSpan(slabsOf(-half, half, rayAlong(cell.origin, cell.direction)));
}

fn startsDeepIn(cell: Cell, solid: Solid) -> bool {
  let core = solid.half - 3 * cell.fuzz;
  return all(abs(cell.origin) < core) & (!solid.isRound | (dot(cell.origin / core, cell.origin / core) < 1));
}

fn strike(cell: Cell, solid: Solid, own: Own) -> Strike {
  let span = spanIn(cell, solid);
  if own.isSet && cell.address.key == own.address.key {
    return Strike(select(FAR, max(span.y, 0), own.isInward), true);
  }
  if span.x > span.y || span.y <= 0 {
    return Strike(FAR, false);
  }
  if span.x >= 0 {
    return Strike(span.x, false);
  }
  if startsDeepIn(cell, solid) {
    return Strike(span.y, true);
  }
  // It starts in the skin, as it does on a neighbour that touches. It is on its way in if most of the leaf is ahead.
  return Strike(select(FAR, 0.0, span.x + span.y > 0), false);
}

// In the cell's space.
fn contactIn(cell: Cell, solid: Solid, found: Strike) -> Contact {
  let half = grownBy(solid, cell.fuzz);
  let ray = rayAlong(cell.origin, cell.direction);
  if HAS_SPHERES && solid.isRound {
    return sphereContact(-half, half, ray, found.distance, found.isInside);
  }
  return boxContact(-half, half, ray, found.distance, found.isInside);
}
