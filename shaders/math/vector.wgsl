fn largest(v: vec3f) -> f32 {
  return max(max(v.x, v.y), v.z);
}

fn smallest(v: vec3f) -> f32 {
  return min(min(v.x, v.y), v.z);
}

// True on one axis only: where two tie, the earlier.
fn firstOfLargest(v: vec3f) -> vec3<bool> {
  let beatsNext = select(v >= v.yzx, (v > v.yzx), vec3<bool>(false, false, true));
  return beatsNext & !beatsNext.zxy;
}

// The direction of a vector; or `otherwise`, if it is too short to have one.
fn directionOr(v: vec3f, otherwise: vec3f) -> vec3f {
  return normalize(select(otherwise, v, dot(v, v) > 1e-30));
}

fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}

// An orthonormal frame whose third column is the given unit vector (Duff and others, 2017).
fn frameAround(up: vec3f) -> mat3x3f {
  let side = select(-1.0, 1.0, up.z >= 0);
  let scale = -1 / (side + up.z);
  let skew = up.x * up.y * scale;
  return mat3x3f(
    vec3f(1 + side * up.x * up.x * scale, side * skew, -side * up.x),
    vec3f(skew, side + up.y * up.y * scale, -up.y),
    up,
  );
}

fn intoFrame(frame: mat3x3f, v: vec3f) -> vec3f {
  return vec3f(dot(frame[0], v), dot(frame[1], v), dot(frame[2], v));
}
