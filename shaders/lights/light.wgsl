import package::math::ray::Ray;

// A direction that a light chose.
struct LightSample {
  ray: Ray,
  distance: f32,
  radiance: vec3f,
  // By solid angle, including the choice of this light; 0 if there is no sample.
  pdf: f32,
}

// The power heuristic: the share that belongs to the strategy with `pdf`, of a path that either could find.
fn shareOf(pdf: f32, rivalPdf: f32) -> f32 {
  let ratio = min(rivalPdf / pdf, 1e15);
  return 1 / (1 + ratio * ratio);
}

// The same for a path that a material found, where a pdf of 0 means that no light sample could have.
fn scatteredShare(scatterPdf: f32, lightPdf: f32) -> f32 {
  return select(1.0, shareOf(max(scatterPdf, 1e-15), lightPdf), scatterPdf > 0);
}
