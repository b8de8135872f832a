// Directions toward one glowing leaf. A sphere is sampled in its cone, and any other shape through its bounds.
import package::features::HAS_SPHERES;
import package::lights::light::LightSample;
import package::materials::material::materials;
import package::math::constants::TAU;
import package::math::ray::{Ray, crosses, rayAlong, slabsOf};
import package::math::vector::{frameAround, largest};
import package::sampling::warp::inCone;
import package::shapes::kinds::SPHERE;
import package::shapes::sphere::sphereRadius;
import package::traversal::leaf::leafSpan;
import package::traversal::node::{kindOf, materialOf, nodes};

fn isRound(leaf: u32) -> bool {
  return HAS_SPHERES && kindOf(leaf) == SPHERE;
}

// One minus the cosine of a sphere's angular radius; 0 from inside it.
fn openingOf(leaf: u32, origin: vec3f) -> f32 {
  let toCenter = 0.5 * (nodes[leaf].min + nodes[leaf].max) - origin;
  let radius = sphereRadius(nodes[leaf].min, nodes[leaf].max);
  let sineSquared = radius * radius / max(dot(toCenter, toCenter), 1e-30);
  return select(0.0, sineSquared / (1 + sqrt(max(1 - sineSquared, 0))), sineSquared < 1);
}

// On each axis, the area of the face that a point can see, times the point's height above that face.
fn faceWeights(leaf: u32, origin: vec3f) -> vec3f {
  let size = nodes[leaf].max - nodes[leaf].min;
  return size.yzx * size.zxy * max(max(nodes[leaf].min - origin, origin - nodes[leaf].max), vec3f(0));
}

fn towardVisibleFace(leaf: u32, origin: vec3f, random: vec3f) -> vec3f {
  let low = nodes[leaf].min;
  let high = nodes[leaf].max;
  let weights = faceWeights(leaf, origin);
  let ends = vec3f(weights.x, weights.x + weights.y, weights.x + weights.y + weights.z);
  let drawn = vec3f(random.z * ends.z);
  let isFace = (drawn < ends) & (drawn >= vec3f(0, ends.xy));
  let across = select(select(random.xyx, random.xxy, isFace.x), random.yxx, isFace.y);
  return select(mix(low, high, across), select(high, low, origin < low), isFace) - origin;
}

// Of a ray that meets the lamp, by solid angle; 0 if the lamp cannot be sampled from where it starts.
fn lampPdf(leaf: u32, ray: Ray) -> f32 {
  if isRound(leaf) {
    let opening = openingOf(leaf, ray.origin);
    return select(0.0, 1 / (TAU * max(opening, 1e-15)), opening > 0);
  }
  // With faces chosen by those weights, the density is the same function of the distance on all of them.
  let total = dot(faceWeights(leaf, ray.origin), vec3f(1));
  let distance = largest(slabsOf(nodes[leaf].min, nodes[leaf].max, ray).enter);
  return select(0.0, distance * distance * distance / max(total, 1e-15), total > 0);
}

fn sampleLamp(leaf: u32, origin: vec3f, random: vec3f) -> LightSample {
  var toward = vec3f(0);
  if isRound(leaf) {
    let axis = normalize(0.5 * (nodes[leaf].min + nodes[leaf].max) - origin + 1e-15);
    toward = frameAround(axis) * inCone(random.xy, openingOf(leaf, origin));
  } else {
    toward = towardVisibleFace(leaf, origin, random);
  }
  let ray = rayAlong(origin, normalize(toward + 1e-15));
  let slabs = slabsOf(nodes[leaf].min, nodes[leaf].max, ray);
  // The walk will find this very distance for the lamp, so the lamp never shadows itself.
  let distance = leafSpan(leaf, ray, slabs).x;
  let pdf = select(0.0, lampPdf(leaf, ray), (distance > 0) & crosses(slabs, 1e30));
  return LightSample(ray, distance, materials[materialOf(leaf)].emission, pdf);
}
