// A ray in the space of one cell of a system. Distances along it are the same in every space.
import package::ifs::address::{Address, above, below, lastMap};
import package::ifs::system::{placements, systems};
import package::math::hash::hash;
import package::math::ray::Ray;

struct Cell {
  origin: vec3f,
  direction: vec3f,
  // Every box and leaf is grown by this, so that rounding opens no crack between two that touch.
  fuzz: vec3f,
  address: Address,
  shrinkage: u32,
}

fn rootCell(placed: u32, ray: Ray, start: f32) -> Cell {
  let inverse = placements[placed].inverse;
  let origin = ray.origin - placements[placed].offset + start * ray.direction;
  return Cell(inverse * origin, inverse * ray.direction, placements[placed].fuzz, Address(), 0);
}

fn childOf(cell: Cell, system: u32, map: u32) -> Cell {
  let at = systems.all[system].firstMap + map;
  return Cell(
    placements[at].inverse * (cell.origin - placements[at].offset),
    placements[at].inverse * cell.direction,
    cell.fuzz * placements[at].fuzz,
    below(cell.address, map, systems.all[system].bitsPerMap),
    cell.shrinkage + placements[at].shrinkage,
  );
}

// Of the map that made a cell of its parent.
fn placementOf(address: Address, system: u32) -> u32 {
  return systems.all[system].firstMap + lastMap(address, systems.all[system].bitsPerMap);
}

fn parentOf(cell: Cell, system: u32) -> Cell {
  let at = placementOf(cell.address, system);
  return Cell(
    placements[at].forward * cell.origin + placements[at].offset,
    placements[at].forward * cell.direction,
    cell.fuzz / placements[at].fuzz,
    above(cell.address, systems.all[system].bitsPerMap),
    cell.shrinkage - placements[at].shrinkage,
  );
}

fn isFinal(cell: Cell, system: u32) -> bool {
  let address = cell.address;
  if address.depth >= systems.all[system].maxDepth || cell.shrinkage >= systems.all[system].maxShrinkage {
    return true;
  }
  return address.depth >= systems.all[system].minDepth && hash(address.key ^ systems.all[system].stopSeed) < systems.all[system].stopBelow;
}
