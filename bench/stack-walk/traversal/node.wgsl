// The baseline's node. With no links it is half the size, so two siblings share a cache line.
struct Node {
  min: vec3f,
  content: u32,
  max: vec3f,
}

const ROOT = 0u;
const IS_LEAF = 0x80000000u;

@group(0) @binding(2) var<storage> nodes: array<Node>;

fn isLeaf(node: u32) -> bool { return nodes[node].content >= IS_LEAF; }
fn kindOf(leaf: u32) -> u32 { return (nodes[leaf].content >> 22) & 511; }
fn materialOf(leaf: u32) -> u32 { return nodes[leaf].content & 0x3fffff; }
// Its scenes have no systems and no lamps.
fn isPlaced(leaf: u32) -> bool { return false; }
fn tagOf(leaf: u32) -> u32 { return 0; }
