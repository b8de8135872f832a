import package::features::HAS_PLACED;
import package::shapes::kinds::PLACED_BOX;

// One node of the threaded tree, in one cache line. The children of a node lie side by side.
struct Node {
  min: vec3f,
  // For a leaf, IS_LEAF, its kind of shape and its material or placement. Otherwise the index of the first child.
  content: u32,
  max: vec3f,
  // The root of the largest partition that holds this node: a subtree whose nodes are all parted by planes.
  // A leaf that is in no larger partition is its own.
  home: u32,
  // For each octant of ray directions: the miss link, and below it which child the hit link leads to.
  links: array<u32, 8>,
}

// The last miss link leads back to the root, and ends the walk. No other link leads there.
const ROOT = 0u;
const CHILD_BITS = 4u;
const IS_LEAF = 0x80000000u;
const KIND_SHIFT = 22u;

@group(0) @binding(2) var<storage> nodes: array<Node>;

fn isLeaf(node: u32) -> bool {
  return nodes[node].content >= IS_LEAF;
}

fn kindOf(leaf: u32) -> u32 {
  return (nodes[leaf].content & ~IS_LEAF) >> KIND_SHIFT;
}

fn materialOf(leaf: u32) -> u32 {
  return nodes[leaf].content & ((1u << KIND_SHIFT) - 1);
}

// For a leaf.
fn isPlaced(leaf: u32) -> bool {
  return HAS_PLACED && (kindOf(leaf) & PLACED_BOX) != 0;
}

// A leaf has no hit links, so their bits hold one number.
fn tagOf(leaf: u32) -> u32 {
  var tag = 0u;
  for (var octant = 0u; octant < 8; octant++) {
    tag |= (nodes[leaf].links[octant] & ((1u << CHILD_BITS) - 1)) << (CHILD_BITS * octant);
  }
  return tag;
}

fn octantOf(direction: vec3f) -> u32 {
  let bits = select(vec3u(0), vec3u(1, 2, 4), direction <= vec3f(-1e-20));
  return bits.x | bits.y | bits.z;
}

// The nearest child. For a leaf, something no less than IS_LEAF.
fn hitLink(node: u32, octant: u32) -> u32 {
  return nodes[node].content + (nodes[node].links[octant] & ((1u << CHILD_BITS) - 1));
}

// The next node, front to back, that is not below this one.
fn missLink(node: u32, octant: u32) -> u32 {
  return nodes[node].links[octant] >> CHILD_BITS;
}
