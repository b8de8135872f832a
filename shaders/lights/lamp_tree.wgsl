// Chooses among the glowing leaves, in proportion to a guess at how much each lights a point.
// The tree is four wide, so one step weighs four groups of lamps at once.
import package::features::HAS_LAMPS;
import package::lights::lamp::{lampPdf, sampleLamp};
import package::lights::light::LightSample;
import package::math::ray::Ray;
import package::sampling::warp::reused;
import package::traversal::node::{IS_LEAF, tagOf};

// A slot is a group's index times four, plus which of its children is meant.
// A lamp's leaf is tagged with its slot plus one.
const NO_SLOT = 0xffffffffu;

struct LampGroup {
  // The bounds of each child: its centre, and half its size.
  x: vec4f,
  y: vec4f,
  z: vec4f,
  halfX: vec4f,
  halfY: vec4f,
  halfZ: vec4f,
  // 0 where there is no child.
  power: vec4f,
  // The index of a group, or IS_LEAF and a leaf of the scene's tree.
  children: vec4u,
  // The slot that holds this group.
  parent: u32,
}

// Where so much glows that bounces find it unaided, sampling lamps costs more than it gives.
struct Crowd {
  center: vec3f,
  radiusSquared: f32,
}

@group(0) @binding(10) var<storage> lampGroups: array<LampGroup>;
@group(0) @binding(12) var<uniform> crowd: Crowd;

fn samplesLampsAt(position: vec3f) -> bool {
  return HAS_LAMPS && dot(position - crowd.center, position - crowd.center) >= crowd.radiusSquared;
}

// `facing` is the normal of a surface that takes light on one side only, and otherwise zero.
fn importances(group: u32, position: vec3f, facing: vec3f) -> vec4f {
  let x = lampGroups[group].x - position.x;
  let y = lampGroups[group].y - position.y;
  let z = lampGroups[group].z - position.z;
  let halfX = lampGroups[group].halfX;
  let halfY = lampGroups[group].halfY;
  let halfZ = lampGroups[group].halfZ;
  let nearness = 1 / max(max(x * x + y * y + z * z, 0.5 * (halfX * halfX + halfY * halfY + halfZ * halfZ)), vec4f(1e-12));
  // How far the highest corner stands above the surface.
  let lean = abs(facing);
  let height = x * facing.x + y * facing.y + z * facing.z + halfX * lean.x + halfY * lean.y + halfZ * lean.z;
  let cosine = saturate(height * sqrt(nearness) + (1 - dot(facing, facing)));
  return lampGroups[group].power * nearness * cosine;
}

fn sampleLamps(position: vec3f, facing: vec3f, own: u32, random: vec3f) -> LightSample {
  var child = 0u;
  var chance = 1.0;
  var choice = random.z;
  while child < IS_LEAF {
    let weights = importances(child, position, facing);
    let pairs = weights + vec4f(0, weights.xyz);
    let ends = pairs + vec4f(0, 0, pairs.xy);
    if ends.w < 1e-30 {
      return LightSample();
    }
    let isPast = vec3u(vec3f(choice * ends.w) >= ends.xyz);
    let slot = isPast.x + isPast.y + isPast.z;
    let weight = weights[slot];
    if weight == 0 {
      return LightSample();
    }
    choice = reused(choice * ends.w, ends[slot] - weight, weight);
    chance *= weight / ends.w;
    child = lampGroups[child].children[slot];
  }
  let leaf = child - IS_LEAF;
  var sample = sampleLamp(leaf, position, vec3f(random.xy, choice));
  sample.pdf *= select(chance, 0.0, leaf == own);
  return sample;
}

// With which `sampleLamps` would have chosen a ray that met this leaf.
fn lampsPdf(leaf: u32, ray: Ray, facing: vec3f) -> f32 {
  var slot = tagOf(leaf) - 1;
  var pdf = select(lampPdf(leaf, ray), 0.0, slot == NO_SLOT);
  while slot != NO_SLOT {
    let weights = importances(slot >> 2, ray.origin, facing);
    pdf *= weights[slot & 3] / max(dot(weights, vec4f(1)), 1e-30);
    slot = lampGroups[slot >> 2].parent;
  }
  return pdf;
}
