const DIFFUSE = 0u;
const METAL = 1u;
const GLASS = 2u;
const PLASTIC = 3u;

struct Material {
  color: vec3f,
  kind: u32,
  emission: vec3f,
  ior: f32,
  // For each unit of distance inside.
  absorption: vec3f,
  // GGX's alpha; 0 for a smooth or diffuse surface.
  alpha: f32,
  // Its row in `albedoTable`, if alpha is above 0.
  albedoRow: u32,
}

@group(0) @binding(3) var<storage> materials: array<Material>;

// Where a path meets a surface.
struct Incidence {
  // Back along the arriving ray.
  outgoing: vec3f,
  // The third column is the normal, on the same side as `outgoing`.
  frame: mat3x3f,
  isInside: bool,
}

// A direction that a material chose.
struct Scatter {
  direction: vec3f,
  // BSDF times cosine, over the pdf.
  weight: vec3f,
  // By solid angle; 0 for a mirror-like lobe, which no light sample can find.
  pdf: f32,
  isTransmitted: bool,
}

// How a material treats a direction that a light chose.
struct Response {
  // BSDF times cosine.
  value: vec3f,
  pdf: f32,
}

// A rough material as seen from one direction, in the surface's frame.
struct Facets {
  outgoing: vec3f,
  color: vec3f,
  alpha: f32,
  // The index beyond the surface over the index before it.
  eta: f32,
  // What one bounce among the facets keeps.
  albedo: f32,
}
