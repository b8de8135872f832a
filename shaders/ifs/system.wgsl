// An iterated function system: maps that each put a copy of the whole inside it.
// A system's own space has its root volume centred on the origin.

const MAX_SYSTEMS = 8u;
// The bits of a path code. A system that needs more is expanded.
const PATH_BITS = 64u;

// A cell's key is a hash of its path that can be undone: these two multiply to 1.
const KEY_STEP = 0x9e3779b1u;
const KEY_STEP_BACK = 0x0e8b2f51u;

// What a leaf's place on the palette goes by.
const BY_MAP = 0u;
const BY_LEVEL = 1u;
const BY_PATH = 2u;

// Puts one space in another: a map puts a cell in its parent, and a placed leaf puts a shape or a system in the scene.
struct Placement {
  inverse: mat3x3f,
  offset: vec3f,
  // For a map, its leaf in the system's tree. For a placed system, its index. For a placed shape, its material.
  link: u32,
  // For a map, what it multiplies a cell's fuzz by. For a placed leaf, the fuzz itself: how far rounding may move a
  // ray, along each axis of the inner space.
  fuzz: vec3f,
  // How much a map shrinks, as a logarithm in whole numbers, so that the host and the shader agree on every leaf.
  shrinkage: u32,
  forward: mat3x3f,
  // A map's place on the palette; and the start and width of its share of it.
  shades: vec3f,
}

struct System {
  // Half the size of a leaf, in its own space.
  half: vec3f,
  isRound: u32,
  // Of the tree over the maps' boxes, among the scene's nodes, and of its first map among the placements.
  root: u32,
  firstMap: u32,
  bitsPerMap: u32,
  // Whether the maps' boxes are parted by planes, so that the first hit is the nearest.
  isPartition: u32,
  // A cell is a leaf at this depth, or this shrinkage; or by chance, from `minDepth` on.
  maxDepth: u32,
  maxShrinkage: u32,
  minDepth: u32,
  stopBelow: u32,
  stopSeed: u32,
  // Its materials are `steps` plain ones, and then as many that glow.
  firstMaterial: u32,
  steps: u32,
  paintBy: u32,
  // The level whose map decides; or the levels that the palette spans.
  paintLevel: u32,
  // Cells at this depth glow as a whole, by chance.
  glowDepth: u32,
  glowBelow: u32,
  glowSeed: u32,
}

struct Systems {
  all: array<System, MAX_SYSTEMS>,
}

@group(0) @binding(11) var<storage> placements: array<Placement>;
@group(0) @binding(15) var<uniform> systems: Systems;
