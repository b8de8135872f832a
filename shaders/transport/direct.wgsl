// Light that comes straight from a sun, a panorama or a lamp.
import package::features::{HAS_ABSORPTION, HAS_FOG, HAS_PANORAMA, HAS_SUNS};
import package::ifs::address::Address;
import package::lights::lamp_tree::{sampleLamps, samplesLampsAt};
import package::lights::light::{LightSample, shareOf};
import package::lights::sky::{distantLightCount, sampleDistantLight};
import package::materials::bsdf::{isTranslucent, respond};
import package::materials::fog::{fogTransmittance, respondFog};
import package::materials::material::{Incidence, Response};
import package::math::constants::FAR;
import package::math::ray::Ray;
import package::math::vector::largest;
import package::queries::questions::isBlocked;
import package::sampling::warp::reused;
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

fn headsInward(ray: Ray, vertex: Vertex) -> bool {
  return vertex.at.isInside != (dot(ray.direction, vertex.at.frame[2]) < 0);
}

// What a light sample adds, if nothing is in its way.
fn unshadowedLight(light: LightSample, vertex: Vertex, absorption: vec3f) -> vec3f {
  let response = responseAt(vertex, light.ray.direction);
  if response.pdf == 0 || light.pdf < 1e-15 {
    return vec3f(0);
  }
  var radiance = response.value * light.radiance * (shareOf(light.pdf, response.pdf) / light.pdf) * fogTransmittance(light.ray, light.distance);
  if HAS_ABSORPTION && headsInward(light.ray, vertex) == vertex.at.isInside {
    radiance *= exp(-absorption * min(light.distance, 1e9));
  }
  return radiance;
}

fn unlessShadowed(radiance: vec3f, ray: Ray, distance: f32, vertex: Vertex) -> vec3f {
  if largest(radiance) <= 0 {
    return vec3f(0);
  }
  return select(radiance, vec3f(0), isBlocked(ray, fromSurface(vertex.leaf, vertex.address, headsInward(ray, vertex)), distance));
}

// Every distant light is sampled, but only one gets a shadow ray: each in proportion to what it would add.
fn distantLight(vertex: Vertex, absorption: vec3f, random: vec3f) -> vec3f {
  var ray = Ray();
  var chosen = vec3f(0);
  var total = 0.0;
  var choice = random.z;
  for (var index = 0u; index < distantLightCount(); index++) {
    let light = sampleDistantLight(index, vertex.position, random.xy);
    let radiance = unshadowedLight(light, vertex, absorption);
    let weight = largest(radiance);
    total += weight;
    choice *= total;
    if choice < weight {
      ray = light.ray;
      chosen = radiance;
      choice = reused(choice, 0, weight);
    } else {
      choice = reused(choice, weight, total - weight);
    }
  }
  return unlessShadowed(chosen, ray, FAR, vertex) * (total / max(largest(chosen), 1e-30));
}

// `absorption` is that of the glass which the path arrived through, if any.
fn directLight(vertex: Vertex, absorption: vec3f, random: vec3f) -> vec3f {
  var radiance = vec3f(0);
  if HAS_SUNS || HAS_PANORAMA {
    radiance += distantLight(vertex, absorption, random);
  }
  if samplesLampsAt(vertex.position) {
    let light = sampleLamps(vertex.position, facingOf(vertex), vertex.leaf, random);
    radiance += unlessShadowed(unshadowedLight(light, vertex, absorption), light.ray, light.distance, vertex);
  }
  return radiance;
}
