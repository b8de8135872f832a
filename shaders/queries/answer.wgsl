struct Answer {
  // On the surface that was found.
  point: vec3f,
  distance: f32,
  leaf: u32,
  nodesEntered: u32,
}

struct Picked {
  // Of the leaf.
  min: vec3f,
  // Of the point on it, as the camera's focus counts depth.
  depth: f32,
  max: vec3f,
  leaf: u32,
}
