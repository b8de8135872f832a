// Every shape is convex, and is fitted in its bounds.
const BOX = 0u;
const SPHERE = 1u;

// A point on a shape.
struct Contact {
  position: vec3f,
  // Pointing out of the shape.
  normal: vec3f,
}
