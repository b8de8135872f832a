// What has been gathered for one pixel: sums over its samples.
struct Pixel {
  radiance: vec3f,
  samples: u32,
  rays: u32,
  boxTests: u32,
}

fn meanRadiance(pixel: Pixel) -> vec3f {
  return pixel.radiance / f32(max(pixel.samples, 1));
}
