// One bounce off the facets of rough metal or glass.
import package::materials::ggx::{sampleFacet, unshadowed};
import package::materials::glass::scatterGlass;
import package::materials::material::{Facets, Scatter};
import package::math::hash::hash;

// Even the roughest surface keeps about three tries in ten, so next to no path needs more.
const MOST_TRIES = 48u;

// Tries again for as long as another facet is in the way. To make up for those tries with a weight over 1 instead
// would, over the hundred bounces in a crack between bright surfaces, give a firefly.
fn scatterOffFacets(at: Facets, isGlass: bool, first: vec3f) -> Scatter {
  var random = first;
  let bits = vec3u(first * 16777216.0);
  var key = hash(bits.x + hash(bits.y + hash(bits.z)));
  for (var tries = 0u; tries < MOST_TRIES; tries++) {
    let facet = sampleFacet(at.outgoing, at.alpha, random.xy);
    var chosen = Scatter(reflect(-at.outgoing, facet), vec3f(0), 0, false);
    if isGlass {
      chosen = scatterGlass(vec3f(0), at.eta, at.outgoing, facet, random.z);
    }
    let isOpen = f32(key >> 8) < 16777216.0 * unshadowed(at.outgoing, chosen.direction, at.alpha);
    if isOpen && (chosen.direction.z < 0) == chosen.isTransmitted {
      return chosen;
    }
    random = vec3f(vec3u(hash(key + 1), hash(key + 2), hash(key + 3)) >> vec3u(8)) * (1 / 16777216.0);
    key = hash(key + 4);
  }
  return Scatter();
}
