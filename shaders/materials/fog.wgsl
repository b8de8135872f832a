// Fog of one density. It fills a ball, so that the sun and sky can shine in.
import package::features::HAS_FOG;
import package::materials::material::{Response, Scatter};
import package::math::constants::PI;
import package::math::ray::Ray;
import package::math::vector::frameAround;
import package::sampling::warp::inCone;
import package::shapes::sphere::sphereSpan;

struct Fog {
  center: vec3f,
  radius: f32,
  // The share of the light that it stops which it scatters.
  color: vec3f,
  density: f32,
  // The mean cosine of scattering.
  forwardness: f32,
}

@group(0) @binding(9) var<uniform> fog: Fog;

// The part of a ray, up to `limit`, that is in the fog.
fn fogSpan(ray: Ray, limit: f32) -> vec2f {
  return clamp(sphereSpan(fog.center - fog.radius, fog.center + fog.radius, ray), vec2f(0), vec2f(limit));
}

fn fogTransmittance(ray: Ray, limit: f32) -> f32 {
  if !HAS_FOG {
    return 1;
  }
  let span = fogSpan(ray, limit);
  return exp(fog.density * (span.x - span.y));
}

// How far a ray goes before the fog stops it; `limit` if it gets through.
fn flightThroughFog(ray: Ray, limit: f32, random: f32) -> f32 {
  let span = fogSpan(ray, limit);
  let distance = span.x - log(1 - random) / fog.density;
  return select(limit, distance, distance < span.y);
}

// Henyey and Greenstein's phase function.
fn respondFog(outgoing: vec3f, incoming: vec3f) -> Response {
  let g = fog.forwardness;
  let spread = 1 + g * g + 2 * g * dot(outgoing, incoming);
  let pdf = (1 - g * g) / (4 * PI * spread * sqrt(spread));
  return Response(fog.color * pdf, pdf);
}

fn scatterFog(outgoing: vec3f, random: vec2f) -> Scatter {
  let g = fog.forwardness;
  // One minus the cosine, in a form that holds as g goes to 0.
  let below = 1 + g - 2 * g * random.x;
  let drop = 2 * random.x * (1 - g) * (1 - g) * (1 + g - g * random.x) / (below * below);
  let direction = normalize(frameAround(-outgoing) * inCone(vec2f(1, random.y), drop));
  return Scatter(direction, fog.color, respondFog(outgoing, direction).pdf, false);
}
