// A weighted least-squares fit of light as a linear function of four features. A pixel on an edge is a blend of faces,
// and its mean plane is the same blend of theirs, so the fit can tell its light from that of pixels on either face.

struct Moments {
  features: vec4f,
  // Sums of the features times each feature, and times each channel.
  x: vec4f,
  y: vec4f,
  z: vec4f,
  w: vec4f,
  red: vec4f,
  green: vec4f,
  blue: vec4f,
}

fn addTap(sums: ptr<function, Moments>, features: vec4f, light: vec3f, weight: f32) {
  let weighted = weight * features;
  (*sums).features += weighted;
  (*sums).x += weighted * features.x;
  (*sums).y += weighted * features.y;
  (*sums).z += weighted * features.z;
  (*sums).w += weighted * features.w;
  (*sums).red += weighted * light.r;
  (*sums).green += weighted * light.g;
  (*sums).blue += weighted * light.b;
}

// Solves a symmetric, positive definite system by elimination.
fn solve(x: vec4f, y: vec4f, z: vec4f, w: vec4f, right: vec4f) -> vec4f {
  let first = x / x.x;
  let y1 = y - first * y.x;
  let second = y1 / max(y1.y, 1e-12);
  let z1 = z - first * z.x - second * y1.z;
  let third = z1 / max(z1.z, 1e-12);
  let last = max(w.w - first.w * w.x - second.w * y1.w - third.w * z1.w, 1e-12);
  let r1 = right - first * right.x;
  let r2 = r1 - second * r1.y;
  let d = (r2.w - third.w * r2.z) / last;
  let c = r2.z / max(z1.z, 1e-12) - third.w * d;
  let b = r1.y / max(y1.y, 1e-12) - second.z * c - second.w * d;
  return vec4f(right.x / x.x - first.y * b - first.z * c - first.w * d, b, c, d);
}

// The fit where the features are zero. `mean` is the weighted mean of the light, and `total` the sum of the weights.
fn fitted(sums: Moments, mean: vec3f, total: f32, stiffness: f32) -> vec3f {
  let center = sums.features / total;
  // A depth edge can make one feature huge, and the ridge keeps pace so that rounding stays harmless.
  let ridge = stiffness + 1e-3 * vec4f(sums.x.x, sums.y.y, sums.z.z, sums.w.w);
  let lever = solve(
    sums.x - sums.features * center.x + ridge * vec4f(1, 0, 0, 0),
    sums.y - sums.features * center.y + ridge * vec4f(0, 1, 0, 0),
    sums.z - sums.features * center.z + ridge * vec4f(0, 0, 1, 0),
    sums.w - sums.features * center.w + ridge * vec4f(0, 0, 0, 1),
    center,
  );
  return mean * (1 + dot(lever, sums.features)) - vec3f(dot(lever, sums.red), dot(lever, sums.green), dot(lever, sums.blue));
}
