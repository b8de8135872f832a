// Maps from the unit square that keep area in proportion.
import package::math::constants::TAU;

fn onCircle(turns: f32) -> vec2f {
  return sin(TAU * (turns + vec2f(0.25, 0)));
}

// Uniform over the directions within a cone about +Z. `opening` is one minus the cosine of its half angle.
fn inCone(random: vec2f, opening: f32) -> vec3f {
  let drop = random.x * opening;
  return vec3f(sqrt(max(drop * (2 - drop), 0)) * onCircle(random.y), 1 - drop);
}

fn onSphere(random: vec2f) -> vec3f {
  return inCone(random, 2);
}

// Cosine weighted about +Z.
fn onHemisphere(random: vec2f) -> vec3f {
  return vec3f(sqrt(random.x) * onCircle(random.y), sqrt(1 - random.x));
}
