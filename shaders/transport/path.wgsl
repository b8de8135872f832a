import package::camera::camera::hasLens;
import package::features::{HAS_ABSORPTION, HAS_FOG, HAS_LAMPS};
import package::ifs::address::Address;
import package::lights::lamp_tree::{lampsPdf, samplesLampsAt};
import package::lights::light::scatteredShare;
import package::lights::sky::{sky, skyRadiance};
import package::materials::bsdf::{isSpecular, scatter};
import package::materials::fog::{flightThroughFog, fog, fogTransmittance, scatterFog};
import package::materials::material::{Incidence, Scatter, materials};
import package::math::constants::FAR;
import package::math::ray::{Ray, rayAlong};
import package::math::vector::largest;
import package::queries::questions::firstHit;
import package::sampling::sampler::{Sampler, draw};
import package::sampling::warp::onHemisphere;
import package::transport::direct::{Vertex, directLight, facingOf, isInFog};
import package::transport::film::{gathered, recordFirstHit, recordGuides, recordScattered};
import package::traversal::departure::{Departure, fromSpace, fromSurface};
import package::traversal::hit::{Hit, NO_LEAF, contactAt, materialAt};
import package::traversal::node::ROOT;

// A path whose throughput falls below this plays roulette, and a survivor is raised back to it.
const ROULETTE_THROUGHPUT = 0.4;
// A dark surface that the camera sees is to be as clean, for its own brightness, as a pale one.
const FIRST_ROULETTE_THROUGHPUT = 0.04;
const LEAST_ALBEDO = 0.03;
// Dimension 0 is the camera's, and each bounce has the next. The fog's lie beyond all of those.
const FOG_DIMENSIONS = 32768u;

struct Path {
  ray: Ray,
  departure: Departure,
  throughput: vec3f,
  // With which the ray was chosen, and the facing of the vertex where it was: what a light sample would have seen.
  scatterPdf: f32,
  facing: vec3f,
  // Of the glass that the ray is in.
  absorption: vec3f,
}

// The light given off where a ray ends, less the share that light samples account for.
fn emissionAt(hit: Hit, path: Path) -> vec3f {
  if hit.leaf == NO_LEAF {
    return skyRadiance(path.ray.direction, path.scatterPdf);
  }
  let emission = materials[materialAt(hit)].emission;
  if HAS_LAMPS && path.scatterPdf > 0 && largest(emission) > 0 && !hit.isInside && samplesLampsAt(path.ray.origin) {
    return emission * scatteredShare(path.scatterPdf, lampsPdf(hit.leaf, path.ray, path.facing));
  }
  return emission;
}

// Records what a camera ray met, and puts the backdrop, if there is one, in the place of the sky.
// `clarity` is the share of the light that gets through the fog.
fn seenByCamera(ray: Ray, hit: Hit, clarity: f32, emission: vec3f) -> vec3f {
  if hit.leaf != NO_LEAF {
    recordFirstHit(ray, hit);
  } else if sky.hasBackdrop != 0 {
    gathered.clear += clarity * (1 - sky.backdrop.a);
    return clarity * sky.backdrop.rgb;
  }
  return emission;
}

fn guideAlbedo(hit: Hit, throughput: vec3f, clarity: f32) -> vec3f {
  var albedo = vec3f(1);
  if hit.leaf != NO_LEAF {
    albedo = materials[materialAt(hit)].color;
  }
  if HAS_FOG {
    albedo = mix(fog.color, albedo, clarity);
  }
  return max(throughput * albedo, vec3f(LEAST_ALBEDO));
}

fn vertexAt(hit: Hit, ray: Ray) -> Vertex {
  let contact = contactAt(hit, ray);
  return Vertex(contact.position, hit.leaf, hit.piece.address, materialAt(hit), Incidence(-ray.direction, contact.frame, hit.isInside));
}

fn scatterAt(vertex: Vertex, random: vec3f, cosineWeighted: vec3f) -> Scatter {
  if isInFog(vertex) {
    return scatterFog(vertex.at.outgoing, random.xy);
  }
  return scatter(vertex.material, vertex.at, random, cosineWeighted);
}

// Sends a path on from a vertex. Says whether it survived.
fn carryOn(path: ptr<function, Path>, vertex: Vertex, scattered: Scatter, least: f32, random: f32) -> bool {
  let throughput = (*path).throughput * scattered.weight;
  let survival = min(largest(throughput) / least, 1);
  if random >= survival {
    return false;
  }
  let isInward = vertex.at.isInside != scattered.isTransmitted;
  (*path).throughput = throughput / survival;
  (*path).ray = rayAlong(vertex.position, scattered.direction);
  (*path).departure = fromSurface(vertex.leaf, vertex.address, isInward);
  (*path).scatterPdf = scattered.pdf;
  if HAS_LAMPS {
    (*path).facing = facingOf(vertex);
  }
  if HAS_ABSORPTION && scattered.isTransmitted {
    (*path).absorption = select(vec3f(0), materials[vertex.material].absorption, isInward);
  }
  return true;
}

// Adds one estimate of the radiance along a camera ray to the pixel.
fn tracePath(first: Ray, hint: u32, source: Sampler, bounces: u32) {
  var path = Path(first, fromSpace(hint), vec3f(1), 0, vec3f(0), vec3f(0));
  var radiance = vec3f(0);
  var needsGuides = true;
  for (var bounce = 0u; ; bounce++) {
    // Drawn before the walk, so that a CPU works these out while it waits on the tree. The light samples and
    // the bounce are separate terms of the sum, so they may share the numbers.
    // A pixel whose hint says that it sees only sky needs none.
    var random = vec4f(0);
    var cosineWeighted = vec3f(0);
    if HAS_FOG || path.departure.hint != ROOT {
      random = draw(source, bounce + 1);
      cosineWeighted = onHemisphere(random.xy);
    }
    let hit = firstHit(path.ray, path.departure, FAR);
    let material = materialAt(hit);

    if HAS_ABSORPTION {
      path.absorption = select(path.absorption, materials[material].absorption, hit.isInside);
      path.throughput *= exp(-path.absorption * select(hit.distance, 0.0, hit.leaf == NO_LEAF));
    }
    let clarity = fogTransmittance(path.ray, hit.distance);
    var emission = path.throughput * clarity * emissionAt(hit, path);
    if bounce == 0 {
      emission = seenByCamera(path.ray, hit, clarity, emission);
    }
    if bounce == 0 && !hasLens() {
      gathered.emitted += emission;
    } else {
      radiance += emission;
    }

    var flight = hit.distance;
    if HAS_FOG {
      flight = flightThroughFog(path.ray, hit.distance, draw(source, FOG_DIMENSIONS + bounce).x);
    }
    var vertex = Vertex();
    if hit.leaf != NO_LEAF {
      vertex = vertexAt(hit, path.ray);
    }
    if needsGuides && (hit.leaf == NO_LEAF || flight < hit.distance || !isSpecular(material)) {
      // The denoiser divides by the albedo, so only a backdrop that is kept from it may have none.
      if hit.leaf != NO_LEAF || bounce > 0 || hasLens() || clarity < 1 {
        recordGuides(guideAlbedo(hit, path.throughput, clarity), vertex.position, vertex.at.frame[2]);
      }
      needsGuides = false;
    }
    if flight < hit.distance {
      vertex = Vertex(path.ray.origin + flight * path.ray.direction, NO_LEAF, Address(), 0, Incidence(-path.ray.direction, mat3x3f(), false));
    } else if hit.leaf == NO_LEAF {
      break;
    }
    if bounce == bounces {
      break;
    }

    if isInFog(vertex) || !isSpecular(material) {
      radiance += path.throughput * directLight(vertex, path.absorption, random.xyz);
    }
    if !carryOn(&path, vertex, scatterAt(vertex, random.xyz, cosineWeighted), select(ROULETTE_THROUGHPUT, FIRST_ROULETTE_THROUGHPUT, bounce == 0), random.w) {
      break;
    }
  }
  recordScattered(radiance);
}
