// The denoiser smooths the light that falls on surfaces, not the picture: what is seen directly and the colour
// of the surface are taken out first, and put back after. So edges and seams stay as sharp as they were traced.
import package::transport::pixel::{Pixel, sampleCount};

// Of the window over which the gain from stratified samples is measured.
const CALIBRATION_RADIUS = 2;

// Stands for the plane of a pixel that saw only the backdrop. It is so far from any other that no light is shared.
const NO_PLANE = 1e5;

// What is divided out of a pixel's scattered light.
fn tintOf(pixel: Pixel) -> vec3f {
  return max(pixel.albedo / sampleCount(pixel), vec3f(1e-6));
}
