// A clear coat over a diffuse body, which gets whatever the coat does not reflect.
import package::materials::fresnel::fresnel;
import package::materials::ggx::{reflectionTo, unshadowed};
import package::materials::material::{Facets, Response};
import package::math::constants::PI;
import package::math::vector::largest;

// The coat is weak, but shows the brightest things in the scene, so it gets more than its share of the samples.
fn coatChance(at: Facets) -> f32 {
  return clamp(2 * at.albedo / (2 * at.albedo + (1 - at.albedo) * largest(at.color) + 1e-6), 0.1, 0.9);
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
