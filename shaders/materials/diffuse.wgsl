import package::materials::material::{Incidence, Response, Scatter};
import package::math::constants::PI;
import package::sampling::warp::aroundNormal;

fn scatterDiffuse(color: vec3f, at: Incidence, random: vec3f) -> Scatter {
  let direction = aroundNormal(at.normal, random.xy);
  return Scatter(direction, color, dot(direction, at.normal) * (1 / PI), false);
}

fn respondDiffuse(color: vec3f, at: Incidence, incoming: vec3f) -> Response {
  let pdf = max(dot(incoming, at.normal), 0) * (1 / PI);
  return Response(color * pdf, pdf);
}
