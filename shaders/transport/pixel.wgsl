// What has been gathered for one pixel: sums over its samples, unless it says otherwise.
struct Pixel {
  // Light seen directly, which has no noise to speak of and is kept from the denoiser; and all other light.
  emitted: vec3f,
  // How many of the samples met nothing but a transparent backdrop.
  clear: f32,
  scattered: vec3f,
  // With SETTLED added once the pixel needs no more.
  samples: u32,
  // This and the plane are of the first surface that is not a mirror or smooth glass.
  albedo: vec3f,
  // Of the scattered light's brightness.
  squares: f32,
  // The normal, and the plane's distance from the camera along it.
  plane: vec4f,
  // One over the least depth of the first few samples; 0 if none hit.
  nearness: f32,
  // The first leaf that one of those hit, plus the key of its cell if it is a system.
  shape: u32,
  rays: u32,
  boxTests: u32,
  // The scattered brightness as it stood at the last power of two samples, and at the one before.
  milestones: vec2f,
}

const SETTLED = 0x80000000u;

fn sampleCount(pixel: Pixel) -> f32 {
  return f32(max(pixel.samples & ~SETTLED, 1));
}

fn brightness(color: vec3f) -> f32 {
  return dot(color, vec3f(1 / 3.0));
}

// Of the mean brightness, were the samples independent.
fn varianceOf(pixel: Pixel) -> f32 {
  let count = sampleCount(pixel);
  let mean = brightness(pixel.scattered) / count;
  return max(pixel.squares / count - mean * mean, 0) / max(count - 1, 1);
}

// The same, from how far the earlier samples' mean is from the later ones'. It is a rough guess for one pixel,
// but it sees what stratified samples gain, as on an edge.
fn halvesVarianceOf(pixel: Pixel) -> f32 {
  let count = sampleCount(pixel);
  // Half the greatest power of two within the count: the count with its mantissa cleared.
  let early = 0.5 * bitcast<f32>(bitcast<u32>(count) & 0x7f800000u);
  let gap = pixel.milestones.y / early - (brightness(pixel.scattered) - pixel.milestones.y) / (count - early);
  return gap * gap * early * (count - early) / (count * count);
}
