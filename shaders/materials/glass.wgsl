import package::materials::fresnel::{fresnel, refracted};
import package::materials::ggx::{facetPdf, reflectionTo, unshadowed};
import package::materials::material::{Facets, Response, Scatter};

// Off or through a smooth surface, or one facet of a rough one.
fn scatterGlass(color: vec3f, eta: f32, outgoing: vec3f, normal: vec3f, random: f32) -> Scatter {
  if random < fresnel(max(dot(outgoing, normal), 0), eta) {
    return Scatter(normalize(reflect(-outgoing, normal)), vec3f(1), 0, false);
  }
  return Scatter(refracted(outgoing, normal, eta), color, 0, true);
}

fn refractionPdf(at: Facets, incoming: vec3f) -> f32 {
  let between = at.outgoing + at.eta * incoming;
  let facet = normalize(select(between, -between, between.z < 0));
  let cosine = max(dot(at.outgoing, facet), 0);
  let spreading = at.eta * at.eta * max(-dot(incoming, facet), 0) / dot(between, between);
  return facetPdf(at.outgoing, facet, at.alpha) * (1 - fresnel(cosine, at.eta)) * spreading;
}

fn respondGlass(at: Facets, incoming: vec3f) -> Response {
  let kept = unshadowed(at.outgoing, incoming, at.alpha) / at.albedo;
  if incoming.z < 0 {
    let pdf = refractionPdf(at, incoming) * kept;
    return Response(at.color * pdf, pdf);
  }
  let reflection = reflectionTo(at.outgoing, incoming, at.alpha);
  let pdf = reflection.pdf * fresnel(reflection.cosine, at.eta) * kept;
  return Response(vec3f(pdf), pdf);
}
