import package::lights::light::LightSample;
import package::math::constants::{FAR, TAU};
import package::math::ray::rayAlong;
import package::sampling::warp::inCone;

const MAX_SUNS = 4u;

struct Sun {
  // The third column points at the sun.
  frame: mat3x3f,
  radiance: vec3f,
  // One minus the cosine of its angular radius.
  opening: f32,
}

fn sunPdf(sun: Sun) -> f32 {
  return 1 / (TAU * sun.opening);
}

// By the chord, since a cosine this close to 1 has too few digits.
fn isInSun(sun: Sun, direction: vec3f) -> bool {
  let chord = direction - sun.frame[2];
  return dot(chord, chord) < 2 * sun.opening;
}

fn sampleSun(sun: Sun, origin: vec3f, random: vec2f) -> LightSample {
  return LightSample(rayAlong(origin, sun.frame * inCone(random, sun.opening)), FAR, sun.radiance, sunPdf(sun));
}
