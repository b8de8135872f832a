import package::math::constants::PI;
import package::math::equirect::{directionOnMap, placeOnMap};
import package::sampling::warp::reused;

struct Panorama {
  size: vec2u,
  // Of the coarser grid that it is sampled on.
  cells: vec2u,
  // In turns, about +Y.
  turn: f32,
}

@group(0) @binding(13) var<uniform> panorama: Panorama;
// The texels; then a range of the unit interval, as its start and width, for each row of cells;
// then one for each cell within its row.
@group(0) @binding(14) var<storage> panoramaTable: array<vec2u>;

// A channel is the top 21 bits of a float: all of its range, and 13 bits of precision.
fn texel(place: vec2i) -> vec3f {
  let size = vec2i(panorama.size);
  let words = panoramaTable[clamp(place.y, 0, size.y - 1) * size.x + (place.x + size.x) % size.x];
  let blue = ((words.x & 0x7ff) << 20) | ((words.y & 0x3ff) << 10);
  return bitcast<vec3f>(vec3u((words >> vec2u(11)) << vec2u(10), blue));
}

fn placeInPanorama(direction: vec3f) -> vec2f {
  let place = placeOnMap(direction);
  return vec2f(fract(place.x + panorama.turn), place.y);
}

fn panoramaRadiance(place: vec2f) -> vec3f {
  let point = place * vec2f(panorama.size) - 0.5;
  let corner = vec2i(floor(point));
  let share = fract(point);
  return mix(mix(texel(corner), texel(corner + vec2i(1, 0)), share.x), mix(texel(corner + vec2i(0, 1)), texel(corner + 1), share.x), share.y);
}

fn rangeAt(index: u32) -> vec2f {
  return bitcast<vec2f>(panoramaTable[panorama.size.x * panorama.size.y + index]);
}

fn firstCellOf(row: u32) -> u32 {
  return panorama.cells.y + row * panorama.cells.x;
}

// Which of `count` ranges holds a random number, and as the fraction, where in it.
fn findRange(first: u32, count: u32, random: f32) -> f32 {
  var low = 0u;
  for (var left = count; left > 1; left -= left >> 1) {
    let middle = low + (left >> 1);
    low = select(low, middle, rangeAt(first + middle).x <= random);
  }
  let range = rangeAt(first + low);
  return f32(low) + clamp(reused(random, range.x, range.y), 0.001, 0.999);
}

fn panoramaPdf(place: vec2f, direction: vec3f) -> f32 {
  let cell = min(vec2u(place * vec2f(panorama.cells)), panorama.cells - 1);
  let density = rangeAt(cell.y).y * rangeAt(firstCellOf(cell.y) + cell.x).y * f32(panorama.cells.x * panorama.cells.y);
  return density / (2 * PI * PI * max(length(direction.xz), 1e-6));
}

fn samplePanorama(random: vec2f) -> vec2f {
  let y = findRange(0, panorama.cells.y, random.y);
  return vec2f(findRange(firstCellOf(u32(y)), panorama.cells.x, random.x), y) / vec2f(panorama.cells);
}

fn directionInPanorama(place: vec2f) -> vec3f {
  return normalize(directionOnMap(place - vec2f(panorama.turn, 0)));
}
