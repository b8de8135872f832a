import package::lights::light::{LightSample, shareOf};
import package::lights::sky::{sampleSky, sky, skyRadiance};
import package::materials::bsdf::{isSpecular, respond, scatter};
import package::materials::material::{Incidence, materials};
import package::math::constants::FAR;
import package::math::ray::{Ray, rayAlong};
import package::math::vector::largest;
import package::sampling::sampler::{Sampler, draw};
import package::sampling::warp::onHemisphere;
import package::traversal::hit::{NO_LEAF, contactAt, fromSpace, fromSurface};
import package::traversal::node::materialOf;
import package::traversal::walk::walk;

// A path whose throughput falls below this plays roulette, and a survivor is raised back to it.
const ROULETTE_THROUGHPUT = 0.4;

fn directLight(light: LightSample, position: vec3f, leaf: u32, at: Incidence) -> vec3f {
  let response = respond(materialOf(leaf), at, light.direction);
  if response.pdf == 0 || walk(rayAlong(position, light.direction), fromSurface(leaf, at.isInside), light.distance, true).leaf != NO_LEAF {
    return vec3f(0);
  }
  return response.value * light.radiance * (shareOf(light.pdf, response.pdf) / light.pdf);
}

// One estimate of the radiance that arrives along a camera ray.
fn tracePath(first: Ray, hint: u32, source: Sampler, bounces: u32) -> vec3f {
  var ray = first;
  var departure = fromSpace(hint);
  var radiance = vec3f(0);
  var throughput = vec3f(1);
  var scatterPdf = 0.0;
  for (var bounce = 0u; ; bounce++) {
    let random = draw(source, bounce + 1);
    let cosineWeighted = onHemisphere(random.xy);
    let hit = walk(ray, departure, FAR, false);
    if hit.leaf == NO_LEAF {
      radiance += throughput * skyRadiance(ray.direction, scatterPdf);
      break;
    }
    let material = materialOf(hit.leaf);
    radiance += throughput * materials[material].emission;
    if bounce == bounces {
      break;
    }

    let contact = contactAt(hit, ray);
    let at = Incidence(-ray.direction, contact.frame, hit.isInside);
    // The light sample and the bounce are separate terms of the sum, so they may share their random numbers.
    if sky.sunCount > 0 && !isSpecular(material) {
      radiance += throughput * directLight(sampleSky(random.xyz), contact.position, hit.leaf, at);
    }

    let scattered = scatter(material, at, random.xyz, cosineWeighted);
    throughput *= scattered.weight;
    let survival = min(largest(throughput) * (1 / ROULETTE_THROUGHPUT), 1);
    if random.w >= survival {
      break;
    }
    throughput /= survival;
    ray = rayAlong(contact.position, scattered.direction);
    departure = fromSurface(hit.leaf, hit.isInside != scattered.isTransmitted);
    scatterPdf = scattered.pdf;
  }
  return radiance;
}
