fn hash(value: u32) -> u32 {
  var bits = (value ^ (value >> 16)) * 0x21f0aaadu;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97u;
  return bits ^ (bits >> 15);
}
