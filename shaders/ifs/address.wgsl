// Which cell of a system is meant.
import package::ifs::system::{KEY_STEP, KEY_STEP_BACK};

struct Address {
  // The maps that lead here, the last in the lowest bits. It is all that is needed to climb back.
  pathLow: u32,
  pathHigh: u32,
  key: u32,
  depth: u32,
}

// `bits` is how many a map takes in a path.
fn below(address: Address, map: u32, bits: u32) -> Address {
  return Address(
    (address.pathLow << bits) | map,
    (address.pathHigh << bits) | (address.pathLow >> (32 - bits)),
    (address.key + map + 1) * KEY_STEP,
    address.depth + 1,
  );
}

fn above(address: Address, bits: u32) -> Address {
  return Address(
    (address.pathLow >> bits) | (address.pathHigh << (32 - bits)),
    address.pathHigh >> bits,
    address.key * KEY_STEP_BACK - lastMap(address, bits) - 1,
    address.depth - 1,
  );
}

// The map that made this cell of its parent.
fn lastMap(address: Address, bits: u32) -> u32 {
  return address.pathLow & ((1u << bits) - 1);
}

// The map by which its path goes on from a depth.
fn mapAfter(address: Address, depth: u32, bits: u32) -> u32 {
  let shift = (address.depth - depth - 1) * bits;
  let low = (address.pathLow >> (shift & 31)) | ((address.pathHigh << 1) << (31 - (shift & 31)));
  return select(low, address.pathHigh >> (shift & 31), shift >= 32) & ((1u << bits) - 1);
}
