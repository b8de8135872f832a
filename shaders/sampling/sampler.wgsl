// Random numbers that depend only on the pixel, the sample and the dimension.
//
// Each draw is a point of an Owen-scrambled, shuffled 4D Sobol sequence (Burley, 2020). All pixels share
// the sequence, and each flips its digits by a mask chosen so that neighbours fill in each other's gaps
// at every power of two samples. That spreads the error as blue noise. `sobol-table.ts` derives the masks.
//
// Digits are kept in reverse, the first in the lowest bit, since that is how the scrambling hash needs them.

// The points, then the masks; each as two tables, for the high and the low byte of a 16-bit index.
@group(0) @binding(1) var<storage> sobolTable: array<array<vec4u, 256>, 4>;

struct Sampler {
  // The sample's number and the pixel's place on the Z curve, both reversed.
  indices: vec2u,
  seed: u32,
}

fn placeOnZCurve(pixel: vec2u) -> u32 {
  var spread = (pixel | (pixel << vec2u(8))) & vec2u(0x00ff00ff);
  spread = (spread | (spread << vec2u(4))) & vec2u(0x0f0f0f0f);
  spread = (spread | (spread << vec2u(2))) & vec2u(0x33333333);
  spread = (spread | (spread << vec2u(1))) & vec2u(0x55555555);
  return spread.x | (spread.y << 1);
}

// For a pixel's first sample. The whole picture has one seed: if parts had their own, some would be noisier than others.
fn pixelSampler(pixel: vec2u) -> Sampler {
  return Sampler(vec2u(0, reverseBits(placeOnZCurve(pixel))), 0x9e3779b9u);
}

// A sequence is 65,536 points long, and past that the seed changes.
fn atSample(first: Sampler, sample: u32) -> Sampler {
  return Sampler(vec2u(reverseBits(sample) & 0xffff0000u, first.indices.y), first.seed + (sample & 0xffff0000u));
}

// Each bit is flipped by a hash of the bits below it (Laine and Karras, 2011, with Vegdahl's constants).
fn scramble(digits: vec4u, seed: vec4u) -> vec4u {
  var bits = (digits ^ (digits * 0x3d20adeau)) + seed;
  bits *= (seed >> vec4u(16)) | vec4u(1);
  bits ^= bits * 0x05526c56u;
  return bits ^ (bits * 0x53a22864u);
}

// Four numbers from 0 up to, but not including, 1. The first two are the best spread as a pair.
fn draw(source: Sampler, dimension: u32) -> vec4f {
  var seed = (source.seed + dimension) * vec4u(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du, 0x27d4eb2fu);
  seed = (seed ^ (seed >> vec4u(15))) * 0x2c1b3c6du;
  seed ^= seed >> vec4u(13);

  let shuffled = scramble(source.indices.xyxy, seed * 0x297a2d39u);
  let point = sobolTable[0][shuffled.x >> 24] ^ sobolTable[1][(shuffled.x >> 16) & 255];
  let mask = sobolTable[2][shuffled.y >> 24] ^ sobolTable[3][(shuffled.y >> 16) & 255];
  return vec4f(vec4i(reverseBits(scramble(point ^ mask, seed)) >> vec4u(8))) * (1 / 16777216.0);
}
