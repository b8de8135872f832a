// The table of materials. Each function takes an index into `materials`.
import package::features::{HAS_GLOSS, HAS_MICROFACETS};
import package::materials::albedo::facetAlbedo;
import package::materials::diffuse::{respondDiffuse, scatterDiffuse};
import package::materials::facets::scatterOffFacets;
import package::materials::ggx::sampleFacet;
import package::materials::glass::{respondGlass, scatterGlass};
import package::materials::material::{DIFFUSE, Facets, GLASS, Incidence, METAL, PLASTIC, Response, Scatter, materials};
import package::materials::metal::{respondMetal, scatterMirror};
import package::materials::plastic::{coatChance, respondPlastic};
import package::math::vector::intoFrame;

fn isRough(index: u32) -> bool {
  return HAS_MICROFACETS && materials[index].alpha > 0;
}

// Whether it has only mirror-like lobes, so that sampling lights is no use.
fn isSpecular(index: u32) -> bool {
  return HAS_GLOSS && materials[index].kind != DIFFUSE && materials[index].alpha == 0;
}

fn isTranslucent(index: u32) -> bool {
  return HAS_MICROFACETS && materials[index].kind == GLASS;
}

fn etaOf(index: u32, at: Incidence) -> f32 {
  return select(materials[index].ior, 1 / materials[index].ior, at.isInside && materials[index].kind == GLASS);
}

fn facetsOf(index: u32, at: Incidence) -> Facets {
  let outgoing = max(intoFrame(at.frame, at.outgoing), vec3f(-1, -1, 1e-4));
  let albedo = facetAlbedo(materials[index].albedoRow, outgoing.z, at.isInside);
  return Facets(outgoing, materials[index].color, materials[index].alpha, etaOf(index, at), albedo);
}

fn respondRough(kind: u32, facets: Facets, incoming: vec3f) -> Response {
  switch kind {
    case METAL: { return respondMetal(facets, incoming); }
    case GLASS: { return respondGlass(facets, incoming); }
    default: { return respondPlastic(facets, incoming); }
  }
}

fn scatterRough(index: u32, at: Incidence, random: vec3f, cosineWeighted: vec3f) -> Scatter {
  let kind = materials[index].kind;
  let facets = facetsOf(index, at);
  var chosen = Scatter(cosineWeighted, vec3f(0), 0, false);
  if kind != PLASTIC {
    chosen = scatterOffFacets(facets, kind == GLASS, random);
  } else if random.z < coatChance(facets) {
    chosen.direction = reflect(-facets.outgoing, sampleFacet(facets.outgoing, facets.alpha, random.xy));
  }
  let response = respondRough(kind, facets, chosen.direction);
  if response.pdf < 1e-15 {
    return Scatter();
  }
  return Scatter(normalize(at.frame * chosen.direction), response.value / response.pdf, response.pdf, chosen.isTransmitted);
}

// `cosineWeighted` is `onHemisphere(random.xy)`, which the caller works out ahead of time.
fn scatter(index: u32, at: Incidence, random: vec3f, cosineWeighted: vec3f) -> Scatter {
  let color = materials[index].color;
  if !HAS_GLOSS || materials[index].kind == DIFFUSE {
    return scatterDiffuse(color, at, cosineWeighted);
  }
  if isRough(index) {
    return scatterRough(index, at, random, cosineWeighted);
  }
  if materials[index].kind == METAL {
    return scatterMirror(color, at);
  }
  return scatterGlass(color, etaOf(index, at), at.outgoing, at.frame[2], random.z);
}

// For a material that is not specular.
fn respond(index: u32, at: Incidence, incoming: vec3f) -> Response {
  if isRough(index) {
    return respondRough(materials[index].kind, facetsOf(index, at), intoFrame(at.frame, incoming));
  }
  return respondDiffuse(materials[index].color, at, incoming);
}
