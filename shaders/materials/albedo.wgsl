// One bounce among microfacets loses the light that would need more. Each rough material has a row of how much
// the one bounce keeps, by the angle of view, so that the rest can be given back (Turquin, 2019).

// Entries for each side of the surface, spaced evenly in the square root of the cosine.
const ALBEDO_STEPS = 32u;

@group(0) @binding(8) var<storage> albedoTable: array<f32>;

fn facetAlbedo(row: u32, cosine: f32, isInside: bool) -> f32 {
  let place = min(sqrt(cosine), 0.99999) * f32(ALBEDO_STEPS - 1);
  let at = (2 * row + u32(isInside)) * ALBEDO_STEPS + u32(place);
  return mix(albedoTable[at], albedoTable[at + 1], fract(place));
}
