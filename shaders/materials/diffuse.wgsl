import package::materials::material::{Incidence, Response, Scatter};
import package::math::constants::PI;

fn scatterDiffuse(color: vec3f, at: Incidence, local: vec3f) -> Scatter {
  return Scatter(at.frame * local, color, local.z * (1 / PI), false);
}

fn respondDiffuse(color: vec3f, at: Incidence, incoming: vec3f) -> Response {
  let pdf = max(dot(incoming, at.frame[2]), 0) * (1 / PI);
  return Response(color * pdf, pdf);
}
