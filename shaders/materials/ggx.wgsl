// The GGX distribution of microfacets. Directions are in the surface's frame, with the normal along +Z.
import package::math::constants::PI;
import package::sampling::warp::inCone;

fn stretchedLength(direction: vec3f, alpha: f32) -> f32 {
  return length(direction * vec3f(alpha, alpha, 1));
}

// A facet, in proportion to how much of it is seen from `outgoing` (Dupuy and Benyoub, 2023).
fn sampleFacet(outgoing: vec3f, alpha: f32, random: vec2f) -> vec3f {
  let stretch = vec3f(alpha, alpha, 1);
  let view = normalize(outgoing * stretch);
  return normalize((view + inCone(random, 1 + view.z)) * stretch + vec3f(0, 0, 1e-12));
}

fn facetPdf(outgoing: vec3f, facet: vec3f, alpha: f32) -> f32 {
  let slope = dot(facet.xy, facet.xy) / (alpha * alpha) + facet.z * facet.z;
  let density = 1 / (PI * alpha * alpha * slope * slope);
  return 2 * density * max(dot(outgoing, facet), 0) / (outgoing.z + stretchedLength(outgoing, alpha));
}

// The chance that a facet seen from `outgoing` is also open to `incoming`, by Smith's height-correlated model.
fn unshadowed(outgoing: vec3f, incoming: vec3f, alpha: f32) -> f32 {
  let view = stretchedLength(outgoing, alpha);
  let cosine = abs(incoming.z);
  return (outgoing.z + view) * cosine / max(cosine * view + outgoing.z * stretchedLength(incoming, alpha), 1e-20);
}

// Mirroring in a visible facet, seen from the direction that it leads to.
struct Reflection {
  pdf: f32,
  // Between `outgoing` and the facet.
  cosine: f32,
}

fn reflectionTo(outgoing: vec3f, incoming: vec3f, alpha: f32) -> Reflection {
  let facet = normalize(outgoing + incoming);
  let cosine = max(dot(outgoing, facet), 1e-10);
  return Reflection(facetPdf(outgoing, facet, alpha) / (4 * cosine), cosine);
}
