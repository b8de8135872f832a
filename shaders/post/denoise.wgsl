// The denoiser smooths the light that falls on surfaces, not the picture: what is seen directly and the colour
// of the surface are taken out first, and put back after. So edges and seams stay as sharp as they were traced.
import package::transport::pixel::{Pixel, sampleCount};

// A black surface would divide by zero.
const LEAST_ALBEDO = 0.02;

// What is divided out of a pixel's scattered light.
fn tintOf(pixel: Pixel) -> vec3f {
  return pixel.albedo / sampleCount(pixel) + LEAST_ALBEDO;
}
