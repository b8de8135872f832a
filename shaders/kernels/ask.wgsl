// Answers a batch of one of the three questions.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::math::constants::FAR;
import package::math::ray::rayAlong;
import package::math::vector::largest;
import package::queries::answer::Answer;
import package::queries::questions::{BLOCKED, NEAREST, castRay, nearestTo};
import package::traversal::counts::boxHitCount;
import package::traversal::departure::{NO_HINT, fromSpace};

override QUESTION: u32 = 0;

// For each, a point; or an origin and a direction; or the two ends of a segment.
@group(0) @binding(1) var<storage> questions: array<f32>;
@group(0) @binding(3) var<storage, read_write> answers: array<Answer>;

fn vectorAt(index: u32) -> vec3f {
  return vec3f(questions[3 * index], questions[3 * index + 1], questions[3 * index + 2]);
}

@compute @workgroup_size(64)
fn ask(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let index = indexOf(cell);
  if QUESTION == NEAREST {
    let found = nearestTo(vectorAt(index));
    answers[index] = Answer(found.nearest, sqrt(found.distanceSquared), found.leaf, boxHitCount);
    return;
  }
  let origin = vectorAt(2 * index);
  let toward = vectorAt(2 * index + 1) - select(vec3f(0), origin, QUESTION == BLOCKED);
  // Scaled first, since the square of a very short or very long vector is not a 32-bit float.
  let scale = largest(abs(toward));
  if scale < 1e-35 {
    answers[index] = Answer();
    return;
  }
  let ray = rayAlong(origin, normalize(toward / scale));
  let limit = select(FAR, scale * length(toward / scale), QUESTION == BLOCKED);
  let hit = castRay(ray, fromSpace(NO_HINT), limit, QUESTION == BLOCKED);
  answers[index] = Answer(origin + hit.distance * ray.direction, hit.distance, hit.leaf, boxHitCount);
}
