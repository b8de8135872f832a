// Counts the work of a path tracer's rays, with no shading. Each cell is a tile of the screen, and sends camera rays;
// then from each hit a shadow ray toward one lamp, and a diffuse bounce.
import package::camera::camera::{cameraBundle, cameraRay, hasLens, isFlat, placeIn};
import package::ifs::address::Address;
import package::kernels::grid::{cellOf, grid, indexOf, isOutside};
import package::lab::hints::chosenHintFor;
import package::lab::tally::{TILE_RAYS, Tally};
import package::lab::variant::{SHORTCUTS, WALK};
import package::math::constants::FAR;
import package::math::hash::hash;
import package::math::ray::{Bundle, rayAlong};
import package::queries::questions::{firstHit, isBlocked};
import package::sampling::warp::onHemisphere;
import package::traversal::counts::{boxHitCount, boxTestCount, rayCount};
import package::traversal::departure::{Departure, NO_HINT, fromSpace, fromSurface};
import package::traversal::hit::{NO_LEAF, contactAt};

struct Lamp {
  position: vec3f,
}

@group(0) @binding(1) var<uniform> lamp: Lamp;
@group(0) @binding(3) var<storage, read_write> tallies: array<Tally>;

struct Landing {
  position: vec3f,
  leaf: u32,
  address: Address,
}

// Of the hits that face the lamp.
var<private> landings: array<Landing, TILE_RAYS>;

fn countShadows(count: u32) -> u32 {
  var low = vec3f(FAR);
  var high = vec3f(-FAR);
  for (var index = 0u; index < count; index++) {
    low = min(low, landings[index].position);
    high = max(high, landings[index].position);
  }
  var hint = NO_HINT;
  // With the shortcuts, a shadow ray starts at its own leaf, which is later than any hint.
  if WALK != SHORTCUTS && count > 1 {
    let room = 1e-5 * (abs(low) + abs(high) + abs(lamp.position));
    hint = chosenHintFor(Bundle(0.5 * (low + high), 0.5 * (high - low) + room, lamp.position - high - room, lamp.position - low + room));
  }
  var shadows = 0u;
  for (var index = 0u; index < count; index++) {
    let toLamp = lamp.position - landings[index].position;
    let ray = rayAlong(landings[index].position, normalize(toLamp));
    shadows += u32(isBlocked(ray, Departure(landings[index].leaf, landings[index].address, false, hint), length(toLamp)));
  }
  return shadows;
}

@compute @workgroup_size(8, 8)
fn survey(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let size = vec2f(grid.size);
  var hint = NO_HINT;
  if isFlat() && !hasLens() {
    hint = chosenHintFor(cameraBundle(placeIn(size, vec2f(cell) + 0.5), 1 / size));
  }
  var distances = 0.0;
  var landingCount = 0u;
  for (var index = 0u; index < TILE_RAYS; index++) {
    let random = (255 * unpack4x8unorm(hash(TILE_RAYS * indexOf(cell) + index)) + 0.5) / 256;
    let ray = cameraRay(placeIn(size, vec2f(cell) + random.xy), random.zw);
    let hit = firstHit(ray, fromSpace(hint), FAR);
    if hit.leaf == NO_LEAF || hit.isInside {
      continue;
    }
    let contact = contactAt(hit, ray);
    let bounce = firstHit(rayAlong(contact.position, contact.frame * onHemisphere(random.zw)), fromSurface(hit.leaf, hit.piece.address, false), FAR);
    distances += hit.distance + select(bounce.distance, 0.0, bounce.leaf == NO_LEAF);
    if dot(lamp.position - contact.position, contact.frame[2]) > 1e-9 {
      landings[landingCount] = Landing(contact.position, hit.leaf, hit.piece.address);
      landingCount++;
    }
  }
  let shadows = countShadows(landingCount);
  tallies[indexOf(cell)] = Tally(rayCount, boxTestCount, boxHitCount, distances, shadows);
}
