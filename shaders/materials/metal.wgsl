import package::materials::material::{Incidence, Scatter};

fn scatterMetal(color: vec3f, at: Incidence) -> Scatter {
  return Scatter(normalize(reflect(-at.outgoing, at.frame[2])), color, 0, false);
}
