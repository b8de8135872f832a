// `eta` is the index beyond the surface over the index before it, and `cosine` is that of the arriving ray.

// The cosine of the refracted ray; 0 if all is reflected.
fn refractedCosine(cosine: f32, eta: f32) -> f32 {
  return sqrt(max(eta * eta - 1 + cosine * cosine, 0)) / eta;
}

// The exact share of unpolarised light that is reflected.
fn fresnel(cosine: f32, eta: f32) -> f32 {
  let beyond = refractedCosine(cosine, eta);
  let near = vec2f(cosine, eta * cosine) + 1e-10;
  let far = vec2f(eta * beyond, beyond);
  let amplitudes = (near - far) / (near + far);
  return 0.5 * dot(amplitudes, amplitudes);
}

fn refracted(outgoing: vec3f, normal: vec3f, eta: f32) -> vec3f {
  let cosine = dot(outgoing, normal);
  return normalize((cosine * normal - outgoing) / eta - refractedCosine(cosine, eta) * normal);
}
