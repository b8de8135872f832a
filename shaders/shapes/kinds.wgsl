// A plain shape is convex, and is fitted in its bounds. A kind is a family, with a variant in the bits above it.
const FAMILY_BITS = 3u;
const BOX = 0u;
const SPHERE = 1u;
const CYLINDER = 2u;
const ROUNDED_BOX = 3u;
// These lie anyhow in their bounds, as their placements say.
const PLACED_BOX = 4u;
const PLACED_SPHERE = 5u;
const PLACED_SYSTEM = 6u;

const ROUNDING_STEPS = 50u;

// A point on a shape.
struct Contact {
  position: vec3f,
  // Two tangents, and the normal on the side that the ray came from.
  frame: mat3x3f,
}
