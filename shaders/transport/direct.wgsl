// Light that comes straight from a sun, a panorama or a lamp.
import package::features::{HAS_ABSORPTION, HAS_FOG, HAS_PANORAMA, HAS_SUNS};
import package::ifs::address::Address;
import package::lights::lamp_tree::{sampleLamps, samplesLampsAt};
import package::lights::light::{LightSample, shareOf};
import package::lights::sky::sampleSky;
import package::materials::bsdf::{isTranslucent, respond};
import package::materials::fog::{fogTransmittance, respondFog};
import package::materials::material::{Incidence, Response};
import package::queries::questions::isBlocked;
import package::traversal::departure::fromSurface;
import package::traversal::hit::NO_LEAF;

// Where a path scatters: on a leaf, or with NO_LEAF in the fog.
struct Vertex {
  position: vec3f,
  leaf: u32,
  // Of the cell, if the leaf is a system.
  address: Address,
  material: u32,
  at: Incidence,
}

fn isInFog(vertex: Vertex) -> bool {
  return HAS_FOG && vertex.leaf == NO_LEAF;
}

// The normal of a surface that takes light on one side only, and otherwise zero.
fn facingOf(vertex: Vertex) -> vec3f {
  return select(vertex.at.frame[2], vec3f(0), isInFog(vertex) || isTranslucent(vertex.material));
}

fn responseAt(vertex: Vertex, incoming: vec3f) -> Response {
  if isInFog(vertex) {
    return respondFog(vertex.at.outgoing, incoming);
  }
  return respond(vertex.material, vertex.at, incoming);
}

fn lightFrom(light: LightSample, vertex: Vertex, absorption: vec3f) -> vec3f {
  let response = responseAt(vertex, light.ray.direction);
  if response.pdf == 0 || light.pdf < 1e-15 {
    return vec3f(0);
  }
  let isInward = vertex.at.isInside != (dot(light.ray.direction, vertex.at.frame[2]) < 0);
  var radiance = response.value * light.radiance * (shareOf(light.pdf, response.pdf) / light.pdf) * fogTransmittance(light.ray, light.distance);
  if HAS_ABSORPTION && isInward == vertex.at.isInside {
    radiance *= exp(-absorption * min(light.distance, 1e9));
  }
  return select(radiance, vec3f(0), isBlocked(light.ray, fromSurface(vertex.leaf, vertex.address, isInward), light.distance));
}

// `absorption` is that of the glass which the path arrived through, if any.
fn directLight(vertex: Vertex, absorption: vec3f, random: vec3f) -> vec3f {
  var radiance = vec3f(0);
  if HAS_SUNS || HAS_PANORAMA {
    radiance += lightFrom(sampleSky(vertex.position, random), vertex, absorption);
  }
  if samplesLampsAt(vertex.position) {
    radiance += lightFrom(sampleLamps(vertex.position, facingOf(vertex), vertex.leaf, random), vertex, absorption);
  }
  return radiance;
}
