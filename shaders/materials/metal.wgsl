import package::materials::ggx::{reflectionTo, unshadowed};
import package::materials::material::{Facets, Incidence, Response, Scatter};

fn scatterMirror(color: vec3f, at: Incidence) -> Scatter {
  return Scatter(normalize(reflect(-at.outgoing, at.frame[2])), color, 0, false);
}

fn respondMetal(at: Facets, incoming: vec3f) -> Response {
  if incoming.z <= 0 {
    return Response();
  }
  let pdf = reflectionTo(at.outgoing, incoming, at.alpha).pdf;
  // Light that bounces again among the facets is tinted again.
  let color = at.color * (1 + at.color * (1 / at.albedo - 1));
  return Response(color * (pdf * unshadowed(at.outgoing, incoming, at.alpha)), pdf);
}
