struct Answer {
  // On the surface that was found.
  point: vec3f,
  distance: f32,
  leaf: u32,
  nodesEntered: u32,
}
