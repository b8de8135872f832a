// Every shape is convex, and is fitted in its bounds.
const BOX = 0u;
const SPHERE = 1u;

// A point on a shape.
struct Contact {
  position: vec3f,
  // Two tangents, and the normal on the side that the ray came from.
  frame: mat3x3f,
}
