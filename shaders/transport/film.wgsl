// What a path records of the things that it sees. `at` is the index of its pixel.
import package::camera::camera::{camera, depthAlong};
import package::math::ray::Ray;
import package::transport::pixel::{Pixel, brightness};
import package::traversal::hit::Hit;

const DEPTH_SAMPLES = 8u;

@group(0) @binding(7) var<storage, read_write> film: array<Pixel>;

fn recordFirstHit(at: u32, ray: Ray, hit: Hit) {
  if film[at].samples < DEPTH_SAMPLES {
    film[at].nearness = max(film[at].nearness, 1 / max(depthAlong(ray, hit.distance), 1e-9));
    film[at].shape = select(film[at].shape, hit.leaf + hit.piece.key, film[at].shape == 0);
  }
}

fn recordGuides(at: u32, albedo: vec3f, position: vec3f, normal: vec3f) {
  film[at].albedo += albedo;
  film[at].plane += vec4f(normal, dot(normal, camera.position - position));
}

fn recordScattered(at: u32, radiance: vec3f) {
  let value = min(brightness(radiance), 1e15);
  film[at].scattered += radiance;
  film[at].squares += value * value;
}

fn closeSample(at: u32, count: u32) {
  film[at].samples = count;
  if (count & (count - 1)) == 0 {
    film[at].milestones = vec2f(brightness(film[at].scattered), film[at].milestones.x);
  }
}
