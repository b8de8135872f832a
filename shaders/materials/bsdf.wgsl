// The table of materials. Each function takes an index into `materials`.
import package::materials::diffuse::{respondDiffuse, scatterDiffuse};
import package::materials::glass::scatterGlass;
import package::materials::material::{DIFFUSE, Incidence, METAL, Response, Scatter, materials};
import package::materials::metal::scatterMetal;

fn scatter(index: u32, at: Incidence, random: vec3f, cosineWeighted: vec3f) -> Scatter {
  let color = materials[index].color;
  switch materials[index].kind {
    case DIFFUSE: { return scatterDiffuse(color, at, cosineWeighted); }
    case METAL: { return scatterMetal(color, at); }
    default: { return scatterGlass(color, materials[index].ior, at, random); }
  }
}

// Whether it has only mirror-like lobes, so that sampling lights is no use.
fn isSpecular(index: u32) -> bool {
  return materials[index].kind != DIFFUSE;
}

fn respond(index: u32, at: Incidence, incoming: vec3f) -> Response {
  return respondDiffuse(materials[index].color, at, incoming);
}
