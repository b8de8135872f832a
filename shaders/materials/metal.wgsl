import package::materials::ggx::{reflectionTo, unshadowed};
import package::materials::material::{Facets, Incidence, Response, Scatter};

fn scatterMirror(color: vec3f, at: Incidence) -> Scatter {
  return Scatter(normalize(reflect(-at.outgoing, at.frame[2])), color, 0, false);
}

fn respondMetal(at: Facets, incoming: vec3f) -> Response {
  if incoming.z <= 0 {
    return Response();
  }
  let pdf = reflectionTo(at.outgoing, incoming, at.alpha).pdf * unshadowed(at.outgoing, incoming, at.alpha) / at.albedo;
  // Light that bounces again among the facets is tinted again.
  return Response(at.color * mix(at.color, vec3f(1), at.albedo) * pdf, pdf);
}
