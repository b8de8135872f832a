import package::materials::fresnel::{fresnel, refracted};
import package::materials::material::{Incidence, Scatter};

fn scatterGlass(color: vec3f, ior: f32, at: Incidence, random: vec3f) -> Scatter {
  let eta = select(ior, 1 / ior, at.isInside);
  if random.z < fresnel(max(dot(at.outgoing, at.frame[2]), 0), eta) {
    return Scatter(normalize(reflect(-at.outgoing, at.frame[2])), vec3f(1), 0, false);
  }
  return Scatter(refracted(at.outgoing, at.frame[2], eta), color, 0, true);
}
