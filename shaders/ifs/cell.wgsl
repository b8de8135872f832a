// A ray in the space of one cell of a system. Distances along it are the same in every space.
import package::ifs::system::{KEY_STEP, KEY_STEP_BACK, placements, systems};
import package::math::hash::hash;
import package::math::ray::Ray;

struct Cell {
  origin: vec3f,
  direction: vec3f,
  // Every box and leaf is grown by this, so that rounding opens no crack between two that touch.
  fuzz: vec3f,
  // The maps that lead here, the last in the lowest bits. It is all that is needed to climb back.
  pathLow: u32,
  pathHigh: u32,
  key: u32,
  depth: u32,
  shrinkage: u32,
}

fn rootCell(placed: u32, ray: Ray, start: f32) -> Cell {
  let inverse = placements[placed].inverse;
  let origin = ray.origin - placements[placed].offset + start * ray.direction;
  return Cell(inverse * origin, inverse * ray.direction, placements[placed].fuzz, 0, 0, 0, 0, 0);
}

fn childOf(cell: Cell, system: u32, map: u32) -> Cell {
  let bits = systems.all[system].bitsPerMap;
  let at = systems.all[system].firstMap + map;
  return Cell(
    placements[at].inverse * (cell.origin - placements[at].offset),
    placements[at].inverse * cell.direction,
    cell.fuzz * placements[at].fuzz,
    (cell.pathLow << bits) | map,
    (cell.pathHigh << bits) | (cell.pathLow >> (32 - bits)),
    (cell.key + map + 1) * KEY_STEP,
    cell.depth + 1,
    cell.shrinkage + placements[at].shrinkage,
  );
}

// The map that made this cell of its parent.
fn lastMap(cell: Cell, system: u32) -> u32 {
  return cell.pathLow & ((1u << systems.all[system].bitsPerMap) - 1);
}

fn parentOf(cell: Cell, system: u32) -> Cell {
  let bits = systems.all[system].bitsPerMap;
  let map = lastMap(cell, system);
  let at = systems.all[system].firstMap + map;
  return Cell(
    placements[at].forward * cell.origin + placements[at].offset,
    placements[at].forward * cell.direction,
    cell.fuzz / placements[at].fuzz,
    (cell.pathLow >> bits) | (cell.pathHigh << (32 - bits)),
    cell.pathHigh >> bits,
    cell.key * KEY_STEP_BACK - map - 1,
    cell.depth - 1,
    cell.shrinkage - placements[at].shrinkage,
  );
}

fn isFinal(cell: Cell, system: u32) -> bool {
  if cell.depth >= systems.all[system].maxDepth || cell.shrinkage >= systems.all[system].maxShrinkage {
    return true;
  }
  return cell.depth >= systems.all[system].minDepth && hash(cell.key ^ systems.all[system].stopSeed) < systems.all[system].stopBelow;
}
