// Maps from the unit square that keep area in proportion.
import package::math::constants::TAU;

fn onCircle(turns: f32) -> vec2f {
  // WGSL promises nothing of a sine beyond half a turn either way.
  let both = turns + vec2f(0.25, 0);
  return sin(TAU * (both - round(both)));
}

// Uniform over the directions within a cone about +Z. `opening` is one minus the cosine of its half angle.
fn inCone(random: vec2f, opening: f32) -> vec3f {
  let drop = random.x * opening;
  return vec3f(sqrt(max(drop * (2 - drop), 0)) * onCircle(random.y), 1 - drop);
}

// Cosine weighted about +Z.
fn onHemisphere(random: vec2f) -> vec3f {
  return vec3f(sqrt(random.x) * onCircle(random.y), sqrt(1 - random.x));
}

// Uniform over a regular polygon inscribed in the unit circle, or over the circle itself for under three sides.
fn inAperture(random: vec2f, sides: u32, turn: f32) -> vec2f {
  if sides < 3 {
    return sqrt(random.x) * onCircle(random.y);
  }
  let along = random.y * f32(sides);
  let side = floor(along);
  return sqrt(random.x) * mix(onCircle(turn + side / f32(sides)), onCircle(turn + (side + 1) / f32(sides)), along - side);
}

// The largest float under 1.
const ALMOST_ONE = 0.99999994;

// Stretches a random number that was used to choose the range from `start` to `start + width`, for use again.
fn reused(random: f32, start: f32, width: f32) -> f32 {
  return clamp((random - start) / max(width, 1e-30), 0, ALMOST_ONE);
}
