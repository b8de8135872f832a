// A clear coat over a diffuse body, which gets whatever the coat does not reflect.
import package::materials::fresnel::fresnel;
import package::materials::ggx::{reflectionTo, unshadowed};
import package::materials::material::{Facets, Response};
import package::math::constants::PI;
import package::math::vector::largest;

// In proportion to the light that each layer returns, so that no weight is much over 1.
fn coatChance(at: Facets) -> f32 {
  return clamp(at.albedo / (at.albedo + (1 - at.albedo) * largest(at.color) + 1e-6), 0.01, 0.99);
}

fn respondPlastic(at: Facets, incoming: vec3f) -> Response {
  if incoming.z <= 0 {
    return Response();
  }
  let reflection = reflectionTo(at.outgoing, incoming, at.alpha);
  let coat = reflection.pdf * fresnel(reflection.cosine, at.eta) * unshadowed(at.outgoing, incoming, at.alpha);
  let bodyPdf = incoming.z * (1 / PI);
  return Response(coat + at.color * ((1 - at.albedo) * bodyPdf), mix(bodyPdf, reflection.pdf, coatChance(at)));
}
