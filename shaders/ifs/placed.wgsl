// A ray against a placed leaf: a turned or sheared shape, or a whole system.
import package::features::HAS_SYSTEMS;
import package::ifs::address::above;
import package::ifs::cell::{placementOf, rootCell};
import package::ifs::strike::{Own, Solid, contactIn, strike};
import package::ifs::system::{BY_LEVEL, BY_PATH, placements, systems};
import package::ifs::walk::{Found, solidOf, walkSystem};
import package::math::hash::hash;
import package::math::ray::Ray;
import package::math::vector::intoFrame;
import package::shapes::kinds::{PLACED_SPHERE, PLACED_SYSTEM};
import package::traversal::hit::{Hit, NO_LEAF, Piece};
import package::traversal::node::{kindOf, materialOf, nodes};

fn carriedOut(piece: Piece, at: u32) -> Piece {
  let position = placements[at].forward * piece.position + placements[at].offset;
  return Piece(position, intoFrame(placements[at].inverse, piece.normal), piece.material, piece.address);
}

// Climbs from a leaf to the system's root, and gathers on the way what decides its material.
// `generate/ifs/paint.ts` has the same rule, for leaves that are expanded.
fn climbed(start: Piece, system: u32) -> Piece {
  let leaf = start.address;
  let rules = systems.all[system];
  var piece = start;
  var mapShade = 0.5;
  var pathShade = 0.5;
  var glowKey = leaf.key;
  for (var cell = leaf; cell.depth > 0; cell = above(cell, rules.bitsPerMap)) {
    let at = placementOf(cell, system);
    piece = carriedOut(piece, at);
    mapShade = select(mapShade, placements[at].shades.x, cell.depth >= min(rules.paintLevel, leaf.depth));
    pathShade = placements[at].shades.y + placements[at].shades.z * pathShade;
    glowKey = select(glowKey, cell.key, cell.depth == rules.glowDepth);
  }
  // Just off the middle, so that no level lies on the edge between two steps.
  let levelShade = fract((f32(leaf.depth) - 0.49) / f32(rules.paintLevel));
  let shade = select(select(mapShade, pathShade, rules.paintBy == BY_PATH), levelShade, rules.paintBy == BY_LEVEL);
  let step = min(u32(shade * f32(rules.steps)), rules.steps - 1);
  piece.material = rules.firstMaterial + step + select(0, rules.steps, hash(glowKey ^ rules.glowSeed) < rules.glowBelow);
  return piece;
}

// The ray is followed from just before `entry`, where it enters the leaf's box, so that its precision is that of the leaf's size.
fn hitOnPlaced(leaf: u32, ray: Ray, entry: f32, own: Own, limit: f32, anyWillDo: bool) -> Hit {
  let start = max(0.999998 * entry, 0);
  let placed = materialOf(leaf);
  let link = placements[placed].link;
  let isSystem = HAS_SYSTEMS && kindOf(leaf) == PLACED_SYSTEM;
  let root = rootCell(placed, ray, start);
  let room = limit - start;
  var solid = Solid(vec3f(1), kindOf(leaf) == PLACED_SPHERE);
  var found = Found();
  if isSystem {
    solid = solidOf(link);
    found = walkSystem(link, root, own, room, anyWillDo);
  } else {
    found = Found(root, strike(root, solid, own));
  }
  if found.at.distance >= room {
    return Hit(NO_LEAF, limit, false, Piece());
  }
  var piece = Piece();
  if !anyWillDo {
    // Worked out in the leaf's space and carried out, since a point far along a ray is too coarse for a small leaf.
    let contact = contactIn(found.cell, solid, found.at);
    piece = Piece(contact.position, contact.frame[2], link, found.cell.address);
    if isSystem {
      piece = climbed(piece, link);
    }
    piece = carriedOut(piece, placed);
    piece.position = clamp(piece.position, nodes[leaf].min, nodes[leaf].max);
  }
  return Hit(leaf, start + found.at.distance, found.at.isInside, piece);
}
