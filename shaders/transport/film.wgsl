// What a path records of the things that it sees.
import package::camera::camera::{camera, depthAlong};
import package::math::ray::Ray;
import package::transport::pixel::{Pixel, brightness};
import package::traversal::hit::Hit;

const DEPTH_SAMPLES = 8u;

var<private> gathered: Pixel;

fn recordFirstHit(ray: Ray, hit: Hit) {
  if gathered.samples < DEPTH_SAMPLES {
    gathered.nearness = max(gathered.nearness, 1 / max(depthAlong(ray, hit.distance), 1e-9));
    gathered.shape = select(gathered.shape, hit.leaf + hit.piece.address.key, gathered.shape == 0);
  }
}

fn recordGuides(albedo: vec3f, position: vec3f, normal: vec3f) {
  gathered.albedo += albedo;
  gathered.plane += vec4f(normal, dot(normal, camera.position - position));
}

fn recordScattered(radiance: vec3f) {
  let value = min(brightness(radiance), 1e15);
  gathered.scattered += radiance;
  gathered.squares += value * value;
}

fn closeSample(count: u32) {
  gathered.samples = count;
  if (count & (count - 1)) == 0 {
    gathered.milestones = vec2f(brightness(gathered.scattered), gathered.milestones.x);
  }
}
