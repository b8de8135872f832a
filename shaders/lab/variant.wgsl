// The ways of walking that the lab compares.
const STACK = 0u;
const ONE_SET = 1u;
const OCTANTS = 2u;
const SHORTCUTS = 3u;
override WALK: u32 = SHORTCUTS;

// What bounds a node.
const BOXES = 0u;
const SPHERES = 1u;
const SLABS = 2u;
override VOLUME: u32 = BOXES;

// What a bundle's hint is found from.
const NO_HINTS = 0u;
const BOX_HINTS = 1u;
const CONE_HINTS = 2u;

const STACK_SIZE = 128u;

// Of a sphere, `low` is the centre and the radius. Of slabs, these are the ends along each of the four diagonals;
// the node's box gives the other three.
struct Volume {
  low: vec4f,
  high: vec4f,
}

// One for each node.
@group(0) @binding(4) var<storage> volumes: array<Volume>;

fn alongDiagonals(v: vec3f) -> vec4f {
  return v.x + v.y * vec4f(1, -1, 1, -1) + v.z * vec4f(1, 1, -1, -1);
}
